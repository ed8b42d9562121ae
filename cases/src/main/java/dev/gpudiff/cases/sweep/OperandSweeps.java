package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.cases.sweep.Sweep.Launch;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandKind;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The sweeps of where a source comes from. Sources take turns at being the result's own register,
 * an inline constant and a literal, so each type of source is each of them in each place.
 * Recompilers fold integer opcodes one by one, so each of those also runs on values known at
 * compile time.
 */
final class OperandSweeps {
  private static final List<String> INLINE_INTEGERS =
      List.of("1", "-1", "5", "-16", "16", "31", "33", "64");
  private static final List<String> INLINE_FLOATS = List.of("0.5", "-1.0", "2.0", "-4.0");
  private static final int TURNS = 3;

  private static final Launch SCALAR = new Launch(1, 128, 64);

  private OperandSweeps() {}

  static List<Sweep> all(Families families) {
    String about = "Sources as inline constants, literals, known values and the result's register.";
    return List.of(
        Sweep.of("operands/scalar", about, forms(families.of(Family.SCALAR))).launched(SCALAR),
        Sweep.of("operands/integer", about, forms(families.of(Family.INTEGER))),
        Sweep.of("operands/float", about, forms(families.of(Family.F16, Family.F32, Family.F64))));
  }

  /** Returns an operation in its long encoding, with the sources of one of the turns. */
  static Operation turn(Operation plain, int turn) {
    Opcode opcode = plain.opcode();
    Random random = new Random(opcode.mnemonic().hashCode());
    Operation operation = plain.encodedAs(opcode.variants().contains(Variant.E64) ? "_e64" : "");
    List<Role> sources = sources(opcode);
    for (int index = 0; index < sources.size(); index++) {
      Role source = sources.get(index);
      operation = operation.with(source, form(opcode, source, (turn + index) % TURNS, random));
    }
    return operation;
  }

  private static List<Operation> forms(List<Opcode> opcodes) {
    List<Operation> operations = new ArrayList<>();
    Map<List<OperandType>, Integer> turns = new HashMap<>();
    for (Opcode opcode : opcodes) {
      if (opcode.format() == Format.SOPK
          || opcode.operands().containsValue(OperandType.B128)
          || opcode.mnemonic().startsWith("v_swap")) {
        continue;
      }
      List<OperandType> types = sources(opcode).stream().map(opcode::type).toList();
      operations.add(turn(Operation.of(opcode), turns.merge(types, 1, Integer::sum) - 1));
      if (!Families.isFloat(opcode)) {
        Operation known = Operation.of(opcode);
        for (Role source : sources(opcode)) {
          known = known.with(source, Operation.KNOWN);
        }
        operations.add(known);
      }
    }
    return operations;
  }

  private static List<Role> sources(Opcode opcode) {
    return opcode.sources().stream()
        .filter(role -> opcode.type(role) != OperandType.MASK)
        .filter(role -> opcode.kind(role) != OperandKind.LITERAL)
        .toList();
  }

  private static String form(Opcode opcode, Role source, int turn, Random random) {
    OperandKind kind = opcode.kind(source);
    OperandType type = opcode.type(source);
    boolean hasLiteral =
        opcode.sources().stream().anyMatch(role -> opcode.kind(role) == OperandKind.LITERAL);
    if (turn == 0 || kind == OperandKind.V || kind == OperandKind.S) {
      boolean mayOverlap =
          turn == 0 && opcode.has(Role.DST) && !opcode.mnemonic().matches(".*(mac|dot.c|qsad)_.*");
      return mayOverlap
          ? Operation.RESULT
          : Families.isScalar(opcode) ? Operation.SGPR : Operation.VGPR;
    } else if (turn == 1 || hasLiteral) {
      List<String> inline = type.isFloat() ? INLINE_FLOATS : INLINE_INTEGERS;
      return inline.get(random.nextInt(inline.size()));
    }
    boolean isHalf =
        type == OperandType.B16 || type == OperandType.F16 || opcode.has(Trait.HALF_CONSTANTS);
    // As a float it is -5.1 or so, as a count it wraps, and as a bit field it is 35 wide.
    return isHalf ? "0xc523" : "0xc0a3c523";
  }
}
