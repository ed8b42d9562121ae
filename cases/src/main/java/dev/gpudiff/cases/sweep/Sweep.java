package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Opcode;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Parts that run under the same conditions.
 *
 * @param floatMode the keys of the case's {@code float-mode}, or nothing for the default
 */
record Sweep(
    String name,
    String about,
    Arch arch,
    int waveSize,
    String floatMode,
    Launch launch,
    List<PartWriter> parts) {
  /** Adds one part to a case. */
  interface PartWriter {
    void write(SweepText text);
  }

  /**
   * How the parts are dispatched.
   *
   * @param lanes in a workgroup; a power of two
   * @param mostParts in one case
   */
  record Launch(int lanes, int groups, int mostParts) {
    /** Drivers take more than twice as long for a module of twice the size. */
    private static final int MOST_OPERATIONS = 64;

    static final Launch SCALAR = new Launch(1, Pool.TUPLES, MOST_OPERATIONS);
    static final Launch VECTOR = new Launch(64, Pool.TUPLES / 64, MOST_OPERATIONS);
    static final Launch FLOATS = new Launch(64, Pool.FLOAT_TUPLES / 64, MOST_OPERATIONS);

    /** Software drivers compile each step across lanes slowly, and many of them very slowly. */
    Launch acrossLanes() {
      return new Launch(lanes, groups, 5);
    }

    /** Returns how many tuples each pool holds. */
    int tuples() {
      return Math.max(Pool.TUPLES, lanes * groups);
    }
  }

  static Sweep of(String name, String about, Launch launch, List<PartWriter> parts) {
    return new Sweep(name, about, Arch.GFX1030, 32, "", launch, parts);
  }

  /** Sweeps operations that are all scalar or all vector. */
  static Sweep of(String name, String about, List<Operation> operations) {
    return of(
        name,
        about,
        Families.isScalar(operations.get(0).opcode()) ? Launch.SCALAR : Launch.VECTOR,
        operations.stream().map(OperationWriter::of).toList());
  }

  static Sweep plain(String name, String about, List<Opcode> opcodes) {
    return of(name, about, opcodes.stream().map(Operation::of).toList());
  }

  Sweep on(Arch newArch) {
    return new Sweep(name, about, newArch, waveSize, floatMode, launch, parts);
  }

  /** Returns this sweep for a wave size, which its name then ends with. */
  Sweep inWave(int lanes) {
    return new Sweep(name + "-wave" + lanes, about, arch, lanes, floatMode, launch, parts);
  }

  Sweep inMode(String mode) {
    return new Sweep(name, about, arch, waveSize, mode, launch, parts);
  }

  Sweep launched(Launch newLaunch) {
    return new Sweep(name, about, arch, waveSize, floatMode, newLaunch, parts);
  }

  /** Cuts it into even pieces that each make one case. */
  List<Sweep> cases() {
    int size = parts.size();
    int cases = (size + launch.mostParts - 1) / launch.mostParts;
    return IntStream.range(0, cases)
        .mapToObj(
            index ->
                new Sweep(
                    cases == 1 ? name : name + "-" + (index + 1),
                    about,
                    arch,
                    waveSize,
                    floatMode,
                    launch,
                    parts.subList(index * size / cases, (index + 1) * size / cases)))
        .toList();
  }
}
