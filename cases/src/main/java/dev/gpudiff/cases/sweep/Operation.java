package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import java.util.HashMap;
import java.util.Map;

/**
 * One instruction under test.
 *
 * @param suffix the encoding's suffix, or nothing for the shortest
 * @param sources how a source is written, if not as a plain register: a constant, or modifiers
 *     around {@link #VGPR} or {@link #SGPR}
 * @param modifiers what follows the operands
 * @param partialExec whether it runs with a random half of the lanes off
 * @param setUp an instruction that comes just before it, or nothing
 */
public record Operation(
    Opcode opcode,
    String suffix,
    Map<Role, String> sources,
    String modifiers,
    boolean partialExec,
    String setUp) {
  /** Stands for the vector register that holds a source's value. */
  public static final String VGPR = "{v}";

  /** Stands for a scalar register with a value of the source's kind. */
  public static final String SGPR = "{s}";

  public static Operation of(Opcode opcode) {
    return new Operation(opcode, "", Map.of(), "", false, "");
  }

  public static Operation of(String mnemonic) {
    return of(Opcodes.named(mnemonic));
  }

  public Operation encodedAs(String newSuffix) {
    return new Operation(opcode, newSuffix, sources, modifiers, partialExec, setUp);
  }

  public Operation with(Role source, String form) {
    Map<Role, String> changed = new HashMap<>(sources);
    changed.put(source, form);
    return new Operation(opcode, suffix, Map.copyOf(changed), modifiers, partialExec, setUp);
  }

  public Operation with(String modifier) {
    return new Operation(
        opcode, suffix, sources, (modifiers + " " + modifier).strip(), partialExec, setUp);
  }

  Operation underPartialExec() {
    return new Operation(opcode, suffix, sources, modifiers, true, setUp);
  }

  Operation after(String instruction) {
    return new Operation(opcode, suffix, sources, modifiers, partialExec, instruction);
  }

  /** Returns whether its masks must be VCC. */
  boolean impliesVcc() {
    return opcode.format() != Format.VOP3 && !suffix.equals("_e64");
  }
}
