package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * One instruction under test.
 *
 * @param suffix the encoding's suffix, or nothing for the shortest
 * @param sources how a source is written, if not as a plain register: a constant, or modifiers
 *     around one of the placeholders here
 * @param modifiers what follows the operands
 */
public record Operation(
    Opcode opcode,
    String suffix,
    Map<Role, String> sources,
    String modifiers,
    Set<Condition> conditions) {
  /** Stands for the vector register that holds a source's value. */
  public static final String VGPR = "{v}";

  /** Stands for a scalar register with a value of the source's kind. */
  public static final String SGPR = "{s}";

  /** Stands for the result's register, which then holds the source's value at first. */
  static final String RESULT = "{result}";

  /** Stands for a mask that a vector compare wrote. */
  static final String MASK = "{mask}";

  /** Stands for a register that a move has just set to a constant. */
  static final String KNOWN = "{known}";

  /** What surrounds an operation, with the words that its part's name says it in. */
  public enum Condition {
    PARTIAL_EXEC("under a partial EXEC"),
    /** Otherwise each lane stores its own bit. */
    WHOLE_MASK("with its mask read as a number");

    final String words;

    Condition(String words) {
      this.words = words;
    }
  }

  public static Operation of(Opcode opcode) {
    return new Operation(opcode, "", Map.of(), "", Set.of());
  }

  public static Operation of(String mnemonic) {
    return of(Opcodes.named(mnemonic));
  }

  public Operation encodedAs(String newSuffix) {
    return new Operation(opcode, newSuffix, sources, modifiers, conditions);
  }

  public Operation with(Role source, String form) {
    Map<Role, String> changed = new HashMap<>(sources);
    changed.put(source, form);
    return new Operation(opcode, suffix, Map.copyOf(changed), modifiers, conditions);
  }

  public Operation with(String modifier) {
    return new Operation(opcode, suffix, sources, (modifiers + " " + modifier).strip(), conditions);
  }

  Operation with(Condition condition) {
    Set<Condition> changed = EnumSet.of(condition);
    changed.addAll(conditions);
    return new Operation(opcode, suffix, sources, modifiers, changed);
  }

  Operation underPartialExec() {
    return with(Condition.PARTIAL_EXEC);
  }

  boolean has(Condition condition) {
    return conditions.contains(condition);
  }

  /** Returns whether its masks must be VCC. */
  boolean impliesVcc() {
    return opcode.format() != Format.VOP3 && !suffix.equals("_e64");
  }
}
