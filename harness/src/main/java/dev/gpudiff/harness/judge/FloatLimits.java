package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;
import dev.gpudiff.protocol.DeclaredLimits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Applies what a side has declared of its floats. An element that a limit excuses is given the
 * reference's value, so it is neither wrong nor a difference between the sides.
 */
final class FloatLimits {
  /** Both denormal fields of MODE at "flush all" and at "keep all". */
  private static final List<Integer> DENORMAL_SETTINGS = List.of(0, 3);

  private final Oracle exact;
  private final DeclaredLimits limits;
  private @Nullable List<Oracle> otherModes;

  FloatLimits(Oracle exact, DeclaredLimits limits) {
    this.exact = exact;
    this.limits = limits;
  }

  /** Overwrites the elements that are excused, and returns how many they are. */
  int excuse(Output output) {
    if (!(exact.reference() instanceof Finished done)) {
      return 0;
    }
    Output wanted = exact.wanted().orElseThrow();
    BitSet differing = wanted.differing(output).get(0, wanted.bytes().length);
    BitSet wrong = differing.isEmpty() ? differing : exact.check(output).bytes();
    List<Oracle> others = limits.anyDenormal() && !wrong.isEmpty() ? otherModes() : List.of();
    List<BitSet> wrongOtherwise =
        others.stream().map(other -> other.check(output).bytes()).toList();
    int excused = 0;
    for (int index = differing.nextSetBit(0); index >= 0; ) {
      int size = floatSize(done, index);
      int start = index & -Math.max(size, 1);
      int end = start + size;
      boolean isExcused = size > 0 && areNans(wanted, output, start, size);
      if (size == 0) {
        // A compare or a conversion of a denormal gives an integer.
        start = index & -Integer.BYTES;
        end = start + Integer.BYTES;
      }
      for (int mode = 0; mode < others.size() && !wrong.get(start, end).isEmpty(); mode++) {
        isExcused |=
            wrongOtherwise.get(mode).get(start, end).isEmpty()
                || size > 0
                    && areNans(others.get(mode).wanted().orElseThrow(), output, start, size);
      }
      if (isExcused) {
        System.arraycopy(wanted.bytes(), start, output.bytes(), start, end - start);
        excused++;
      }
      index = differing.nextSetBit(end);
    }
    return excused;
  }

  private boolean areNans(Output wanted, Output actual, int start, int size) {
    return limits.anyNan()
        && Elements.isNan(wanted.bytes(), start, size)
        && Elements.isNan(actual.bytes(), start, size);
  }

  /** Returns the size of the float that a byte is part of, or 0: bits that only look like a NaN. */
  private static int floatSize(Finished done, int index) {
    return done.lastStore(index)
        .flatMap(ReferenceResult.Access::producer)
        .map(Instruction::opcode)
        .filter(opcode -> opcode.has(Role.DST))
        .map(
            opcode ->
                switch (opcode.type(Role.DST)) {
                  case F16, PK_F16 -> Short.BYTES;
                  case F32 -> Integer.BYTES;
                  case F64 -> Long.BYTES;
                  default -> 0;
                })
        .orElse(0);
  }

  /** Runs the reference under each other way to treat denormals, the first time that it matters. */
  private synchronized List<Oracle> otherModes() {
    if (otherModes == null) {
      otherModes = new ArrayList<>();
      FloatMode own = exact.guest().program().entry().floatMode();
      for (int single : DENORMAL_SETTINGS) {
        for (int others : DENORMAL_SETTINGS) {
          FloatMode mode = own.withDenormals(single, others);
          Optional.of(mode)
              .filter(other -> !other.equals(own))
              .map(other -> Oracle.of(under(other)))
              .filter(oracle -> oracle.wanted().isPresent())
              .ifPresent(otherModes::add);
        }
      }
    }
    return otherModes;
  }

  private Case under(FloatMode mode) {
    Case guest = exact.guest();
    return new Case(
        guest.name(),
        guest.hash(),
        guest.about(),
        guest.isPrivate(),
        guest.program().under(mode),
        guest.groups(),
        guest.memory(),
        List.of());
  }
}
