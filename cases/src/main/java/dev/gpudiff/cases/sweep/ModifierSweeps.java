package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sweeps of modifiers and constants that stay within a lane. */
final class ModifierSweeps {
  private static final List<String> RESULT_MODIFIERS =
      List.of("", "mul:2", "clamp", "", "mul:4", "div:2", "", "clamp mul:2");

  /** For each type of source, an opcode whose result shows all of its first one. */
  private static final List<String> VECTOR_WITNESSES =
      List.of(
          "v_xor_b32",
          "v_add_nc_u16",
          "v_pk_add_u16",
          "v_mul_f16",
          "v_pk_mul_f16",
          "v_mul_f32",
          "v_fma_mix_f32",
          "v_max_f64",
          "v_cmp_lt_u64",
          "v_cmp_lt_i64");

  private static final List<String> SCALAR_WITNESSES =
      List.of("s_xor_b32", "s_xor_b64", "s_ashr_i64", "s_cmp_eq_u64");

  private final Families families;
  private final RandomModifiers random = new RandomModifiers(1);

  ModifierSweeps(Families families) {
    this.families = families;
  }

  List<Sweep> all() {
    return List.of(
        Sweep.of("modifiers/float", "neg, abs, clamp and omod on floats.", floats())
            .inMode("denorm16-64: flush"),
        Sweep.of(
            "modifiers/integer-clamp",
            "Integer results saturate.",
            families
                .arithmetic(opcode -> opcode.has(Trait.CLAMP) && !Families.isFloat(opcode))
                .stream()
                .map(opcode -> Operation.of(opcode).encodedAs("_e64").with("clamp"))
                .toList()),
        Sweep.of("modifiers/op-sel", "Halves of registers are picked and negated.", halves()),
        Sweep.of(
            "modifiers/sdwa",
            "Bytes and words of registers are picked, extended and placed.",
            sample(2, 11, opcode -> opcode.variants().contains(Variant.SDWA))
                .map(random::sdwa)
                .toList()),
        Sweep.of(
            "modifiers/sdwa-alone", "SDWA picks the sources, or places the result.", sdwaAlone()),
        Sweep.of(
            "modifiers/vector-constants",
            "Inline constants, literals and scalar registers in each type of vector source.",
            constants(VECTOR_WITNESSES)),
        Sweep.of(
            "modifiers/scalar-constants",
            "Inline constants and literals in each type of scalar source.",
            constants(SCALAR_WITNESSES)),
        Sweep.of(
            "modifiers/partial-exec",
            "Inactive lanes keep their registers.",
            Families.every(11, 0, families.arithmetic(opcode -> true)).stream()
                .map(opcode -> Operation.of(opcode).underPartialExec())
                .toList()));
  }

  private Stream<Opcode> sample(int arithmeticStep, int compareStep, Predicate<Opcode> wanted) {
    return Stream.concat(
        Families.every(arithmeticStep, 0, families.arithmetic(wanted)).stream(),
        Families.every(compareStep, 0, families.compares(wanted)).stream());
  }

  /** Recompilers take SDWA opcode by opcode, and often only the selectors that games use. */
  private List<Operation> sdwaAlone() {
    RandomModifiers selectors = new RandomModifiers(2);
    List<Operation> operations = new ArrayList<>();
    for (Opcode opcode : families.arithmetic(each -> each.variants().contains(Variant.SDWA))) {
      boolean isInteger = !Families.isFloat(opcode);
      if (isInteger
          || (opcode.mnemonic().startsWith("v_cvt") && opcode.type(Role.SRC0) != OperandType.F32)) {
        operations.add(selectors.sdwaSources(opcode));
      }
      if (isInteger) {
        operations.add(selectors.sdwaResult(opcode));
      }
    }
    return operations;
  }

  private List<Operation> floats() {
    List<Operation> operations = new ArrayList<>();
    for (Opcode opcode : sample(1, 11, ModifierSweeps::takesFloatModifiers).toList()) {
      Operation operation = random.signs(Operation.of(opcode).encodedAs("_e64"));
      String modifier = RESULT_MODIFIERS.get(operations.size() % RESULT_MODIFIERS.size());
      boolean taken =
          opcode.has(Role.DST)
              && (opcode.has(Trait.OMOD) || (modifier.equals("clamp") && opcode.has(Trait.CLAMP)));
      operations.add(taken ? operation.with(modifier) : operation);
    }
    return operations;
  }

  private static boolean takesFloatModifiers(Opcode opcode) {
    return (opcode.has(Trait.NEG_ABS) || opcode.has(Trait.OMOD))
        && (opcode.format() == Format.VOP3 || opcode.variants().contains(Variant.E64));
  }

  private List<Operation> halves() {
    List<Operation> operations = new ArrayList<>();
    for (Opcode opcode :
        families.arithmetic(each -> each.has(Trait.OP_SEL) || each.has(Trait.EXTRA_OP_SEL))) {
      // These read bytes or nibbles, which op_sel cannot pick.
      if (opcode.type(Role.SRC0) != OperandType.B32) {
        operations.add(random.halves(opcode));
      }
      if (opcode.format() == Format.VOP3P && Families.isFloat(opcode)) {
        operations.add(random.halves(opcode).with("clamp"));
      }
    }
    return operations;
  }

  private static List<Operation> constants(List<String> witnesses) {
    List<Operation> operations = new ArrayList<>();
    for (String mnemonic : witnesses) {
      Operation operation = Operation.of(mnemonic);
      OperandType type = operation.opcode().type(Role.SRC0);
      boolean narrow =
          type == OperandType.B16
              || type == OperandType.F16
              || operation.opcode().has(Trait.HALF_CONSTANTS);
      String reciprocalOfTwoPi = type.dwords(32) == 2 ? "0.15915494309189532" : "0.15915494";
      for (String source :
          List.of("64", "-16", "1.0", reciprocalOfTwoPi, narrow ? "0xc123" : "0xc0a3c123")) {
        operations.add(operation.with(Role.SRC0, source));
      }
      if (!Families.isScalar(operation.opcode())) {
        operations.add(operation.with(Role.SRC1, Operation.SGPR).encodedAs("_e64"));
      }
    }
    return operations;
  }
}
