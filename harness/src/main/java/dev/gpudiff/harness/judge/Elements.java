package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.reference.ReferenceResult.Access;
import dev.gpudiff.cases.reference.ReferenceResult.Bound;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The elements of guest memory: the values that a byte is part of. */
final class Elements {
  private Elements() {}

  /**
   * Widens bytes to their elements. An element is an aligned dword, or two if a 64-bit instruction
   * made them, as far as one lane's store wrote it.
   *
   * @param length of guest memory; the index past it is an element of its own
   */
  static BitSet holding(BitSet bytes, Optional<Finished> reference, int length) {
    BitSet elements = bytes.get(0, length + 1);
    IntFunction<Optional<Access>> storeOf = at -> reference.flatMap(done -> done.lastStore(at));
    for (int index : bytes.get(0, length).stream().toArray()) {
      Optional<Access> store = storeOf.apply(index);
      int size = store.filter(Elements::isWide).isPresent() ? Long.BYTES : Integer.BYTES;
      IntStream.range(index & -size, Math.min(length, (index & -size) + size))
          .filter(near -> !elements.get(near) && storeOf.apply(near).equals(store))
          .forEach(elements::set);
    }
    return elements;
  }

  private static boolean isWide(Access store) {
    return store.producer().orElse(store.instruction()).mnemonic().matches(".*(_[biuf]64|_x2).*");
  }

  static long read(byte[] memory, int index, int size) {
    long bits = 0;
    for (int i = size - 1; i >= 0; i--) {
      bits = bits << Byte.SIZE | Byte.toUnsignedLong(memory[index + i]);
    }
    return bits;
  }

  static boolean isNan(byte[] memory, int index, int size) {
    return (read(memory, index, size) & ~(1L << size * Byte.SIZE - 1)) > infinity(size);
  }

  private static long infinity(int size) {
    return switch (size) {
      case 2 -> 0x7c00;
      case 4 -> 0x7f80_0000;
      default -> 0x7ff0_0000_0000_0000L;
    };
  }

  /** Returns whether a float is near enough to the wanted one. Any NaN is near any other. */
  static boolean withinBound(Bound bound, byte[] wantedBytes, byte[] actualBytes) {
    long wanted = read(wantedBytes, bound.index(), bound.size());
    long actual = read(actualBytes, bound.index(), bound.size());
    long sign = 1L << bound.size() * Byte.SIZE - 1;
    long infinity = infinity(bound.size());
    long wantedMagnitude = wanted & ~sign;
    long actualMagnitude = actual & ~sign;
    if (wantedMagnitude > infinity || actualMagnitude > infinity) {
      return wantedMagnitude > infinity && actualMagnitude > infinity;
    }
    long steps =
        ((wanted ^ actual) & sign) == 0
            ? Math.abs(wantedMagnitude - actualMagnitude)
            : wantedMagnitude + actualMagnitude;
    boolean above =
        ((actual & sign) == 0 ? actualMagnitude : -actualMagnitude)
            > ((wanted & sign) == 0 ? wantedMagnitude : -wantedMagnitude);
    return Long.compareUnsigned(steps, above ? bound.above() : bound.below()) <= 0;
  }
}
