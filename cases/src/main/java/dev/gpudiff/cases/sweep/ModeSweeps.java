package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The sweeps of float opcodes under modes other than the default. */
final class ModeSweeps {
  private record Mode(String name, String keys) {}

  /** Between them, each rounding and each denormal mode at each width. */
  private static final List<Mode> MODES =
      List.of(
          new Mode(
              "up", "fp16-overflow: true, round: up, denorm32: keep, denorm16-64: keep-inputs"),
          new Mode("down", "round: down, denorm32: keep-inputs, denorm16-64: keep, ieee: true"),
          new Mode(
              "zero", "round: zero, denorm32: keep-results, denorm16-64: flush, dx10-clamp: false"),
          new Mode("split", "round: down, round16-64: up, denorm16-64: keep-results, ieee: true"));

  /** What runs in every mode. The other opcodes are dealt out among the modes. */
  private static final List<String> CORE =
      List.of(
          "v_add_f16",
          "v_fma_f16",
          "v_add_f32",
          "v_mul_f32",
          "v_fma_f32",
          "v_add_f64",
          "v_mul_f64",
          "v_cvt_f16_f32",
          "v_cvt_f32_f64",
          "v_cvt_f32_u32");

  private ModeSweeps() {}

  static List<Sweep> all(Families families) {
    List<Opcode> floats = families.of(Family.F16, Family.F32, Family.F64);
    List<Opcode> others = floats.stream().filter(each -> !CORE.contains(each.mnemonic())).toList();
    List<Opcode> compares = families.of(Family.FLOAT_COMPARE);
    List<Sweep> sweeps = new ArrayList<>();
    for (int index = 0; index < MODES.size(); index++) {
      List<Operation> operations = new ArrayList<>(CORE.stream().map(Operation::of).toList());
      operations.add(Operation.of("v_mul_f32").with("clamp"));
      operations.add(Operation.of("v_mul_f16").with("div:2"));
      Stream.concat(
              Families.every(MODES.size(), index, others).stream(),
              Families.every(17, index + 1, compares).stream())
          .map(Operation::of)
          .forEach(operations::add);
      Mode mode = MODES.get(index);
      sweeps.add(
          Sweep.of("modes/" + mode.name(), "Float opcodes in another mode.", operations)
              .inMode(mode.keys()));
    }
    sweeps.add(
        Sweep.plain(
                "modes/kernel",
                "The f32 opcodes in the mode of compiled kernels.",
                families.of(Family.F32))
            .inMode("denorm32: keep, ieee: true"));
    sweeps.add(
        Sweep.plain(
                "modes/approximate",
                "The approximations with denormals kept and another rounding.",
                families.of(Family.APPROXIMATE))
            .inMode("round: zero, denorm32: keep, ieee: true"));
    sweeps.add(
        Sweep.of(
            "modes/switched",
            "The program changes the mode as it goes.",
            Sweep.Launch.FLOATS,
            List.of(
                switched("s_round_mode", "0x9", "0"),
                switched("s_denorm_mode", "3", "0xc"),
                switched("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 10),", "0x267", "0x1c0"),
                switchedByRegister("hwreg(HW_REG_MODE, 0, 10)", "0x267", "0x1c0"),
                switched("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 3, 4),", "0xffffffe7", "8"),
                switchedByRegister("hwreg(HW_REG_MODE, 3, 4)", "0xffffffe7", "8"))));
    return sweeps.stream().map(sweep -> sweep.launched(Sweep.Launch.FLOATS)).toList();
  }

  private static Sweep.PartWriter switchedByRegister(
      String field, String value, String usualValue) {
    return text -> {
      text.add("s_mov_b32 s46, " + value + "\ns_mov_b32 s47, " + usualValue);
      switched("s_setreg_b32 " + field + ",", "s46", "s47").write(text);
    };
  }

  private static Sweep.PartWriter switched(String setter, String value, String usualValue) {
    return text -> {
      text.add(setter + " " + value);
      OperationWriter.addTo(text, Operation.of("v_mul_f32"));
      OperationWriter.addTo(text, Operation.of("v_mul_f16"));
      text.add(setter + " " + usualValue);
      text.endPart(setter + " " + value + " before two products");
    };
  }
}
