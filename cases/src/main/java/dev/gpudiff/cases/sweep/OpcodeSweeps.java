package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The sweeps that run each opcode without modifiers. */
final class OpcodeSweeps {
  /** Immediates that differ by sign extension, and that the inputs meet either way. */
  private static final List<String> IMMEDIATES = List.of("0x7fff", "0x8000");

  private static final List<String> MODE_FIELDS =
      List.of("hwreg(HW_REG_MODE, 0, 10)", "hwreg(HW_REG_MODE, 3, 4)");

  private OpcodeSweeps() {}

  static List<Sweep> all(Families families) {
    List<Sweep> sweeps = new ArrayList<>(scalar(families));
    for (Family family :
        List.of(
            Family.INTEGER,
            Family.F16,
            Family.F32,
            Family.F64,
            Family.APPROXIMATE,
            Family.INTEGER_COMPARE,
            Family.FLOAT_COMPARE)) {
      String name = family.name().toLowerCase(Locale.ROOT).replace('_', '-');
      sweeps.add(
          Sweep.plain(
                  "vector/" + name,
                  "Each vector opcode of the family " + name + ".",
                  // The compares that write EXEC run in MaskSweeps.
                  families.of(family).stream().filter(each -> !Families.writesExec(each)).toList())
              .launched(
                  name.matches("f\\d+|approximate") ? Sweep.Launch.FLOATS : Sweep.Launch.VECTOR));
    }
    sweeps.add(
        Sweep.of(
            "vector/relative",
            "Vector moves and swaps that M0 indexes, with all lanes and with some.",
            families.of(Family.VECTOR_RELATIVE).stream()
                .map(Operation::of)
                .flatMap(whole -> Stream.of(whole, whole.underPartialExec()))
                .toList()));
    sweeps.add(
        Sweep.plain(
                "vector/sample",
                "A sample of the vector opcodes in a wide wave.",
                Stream.concat(
                        Families.every(9, 0, families.arithmetic(opcode -> true)).stream(),
                        Families.every(13, 0, families.compares(opcode -> true)).stream())
                    .toList())
            .inWave(64));
    sweeps.add(gfx1013(families));
    sweeps.add(
        Sweep.plain(
                "vector/gfx1013-default-mode",
                "The float opcodes that only gfx1013 has, for a side that honours no other mode.",
                families.onlyOnGfx1013().stream().filter(Families::isFloat).toList())
            .launched(Sweep.Launch.FLOATS)
            .on(Arch.GFX1013));
    return sweeps;
  }

  private static List<Sweep> scalar(Families families) {
    Sweep exec =
        Sweep.plain("scalar/exec", "Scalar opcodes that rewrite EXEC.", families.of(Family.EXEC));
    return List.of(
        Sweep.of(
            "scalar/alu",
            "Each scalar opcode, with SCC.",
            withImmediates(families.of(Family.SCALAR), IMMEDIATES)),
        exec.inWave(32),
        exec.inWave(64),
        Sweep.of(
            "scalar/mode-register",
            "Fields of the MODE register are written and read back.",
            withImmediates(families.of(Family.HARDWARE_REGISTER), MODE_FIELDS)),
        Sweep.plain(
            "scalar/relative",
            "Scalar moves that M0 indexes.",
            families.of(Family.SCALAR_RELATIVE)));
  }

  private static List<Operation> withImmediates(List<Opcode> opcodes, List<String> immediates) {
    return opcodes.stream()
        .map(Operation::of)
        .flatMap(
            operation ->
                operation.opcode().format() == Format.SOPK
                    ? immediates.stream().map(operation::with)
                    : Stream.of(operation))
        .toList();
  }

  /** These opcodes flush whatever the mode, so they run in one that keeps denormals. */
  private static Sweep gfx1013(Families families) {
    List<Operation> operations = new ArrayList<>();
    RandomModifiers modifiers = new RandomModifiers(1013);
    for (Opcode opcode : families.onlyOnGfx1013()) {
      operations.add(Operation.of(opcode));
      if (Families.isFloat(opcode)
          && (opcode.format() == Format.VOP3 || opcode.variants().contains(Variant.E64))) {
        operations.add(modifiers.signs(Operation.of(opcode).encodedAs("_e64")));
      }
    }
    return Sweep.of("vector/gfx1013", "The opcodes that only gfx1013 has.", operations)
        .launched(Sweep.Launch.FLOATS)
        .on(Arch.GFX1013)
        .inMode("denorm32: keep");
  }
}
