package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Opcode;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Operations that run under the same conditions. They are all scalar or all vector.
 *
 * @param floatMode the keys of the case's {@code float-mode}, or nothing for the default
 * @param wholeMasks whether masks are stored whole, and not as each lane's bit
 */
record Sweep(
    String name,
    String about,
    Arch arch,
    int waveSize,
    String floatMode,
    boolean wholeMasks,
    List<Operation> operations) {
  /** Drivers take more than twice as long for a module of twice the size. */
  private static final int MOST_OPERATIONS = 64;

  static Sweep of(String name, String about, List<Operation> operations) {
    return new Sweep(name, about, Arch.GFX1030, 32, "", false, operations);
  }

  static Sweep plain(String name, String about, List<Opcode> opcodes) {
    return of(name, about, opcodes.stream().map(Operation::of).toList());
  }

  Sweep on(Arch newArch) {
    return new Sweep(name, about, newArch, waveSize, floatMode, wholeMasks, operations);
  }

  /** Returns this sweep for a wave size, which its name then ends with. */
  Sweep inWave(int lanes) {
    return new Sweep(name + "-wave" + lanes, about, arch, lanes, floatMode, wholeMasks, operations);
  }

  Sweep inMode(String mode) {
    return new Sweep(name, about, arch, waveSize, mode, wholeMasks, operations);
  }

  Sweep storingWholeMasks() {
    return new Sweep(name, about, arch, waveSize, floatMode, true, operations);
  }

  boolean isScalar() {
    return Families.isScalar(operations.get(0).opcode());
  }

  /** Returns how many tuples of inputs it runs on. */
  int tuples() {
    boolean hasFloats = operations.stream().anyMatch(each -> Families.isFloat(each.opcode()));
    return hasFloats ? Pool.FLOAT_TUPLES : Pool.TUPLES;
  }

  /** Cuts it into even parts that each make one case. */
  List<Sweep> parts() {
    int size = operations.size();
    int parts = (size + MOST_OPERATIONS - 1) / MOST_OPERATIONS;
    return IntStream.range(0, parts)
        .mapToObj(
            part ->
                new Sweep(
                    parts == 1 ? name : name + "-" + (part + 1),
                    about,
                    arch,
                    waveSize,
                    floatMode,
                    wholeMasks,
                    operations.subList(part * size / parts, (part + 1) * size / parts)))
        .toList();
  }
}
