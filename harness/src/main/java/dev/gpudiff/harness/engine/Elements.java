package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.reference.ReferenceResult.Bound;

/** Reads little-endian elements of a memory image. */
final class Elements {
  private Elements() {}

  static long read(byte[] image, int index, int size) {
    long bits = 0;
    for (int i = size - 1; i >= 0; i--) {
      bits = bits << Byte.SIZE | Byte.toUnsignedLong(image[index + i]);
    }
    return bits;
  }

  /** Returns whether a float is near enough to the wanted one. Any NaN is near any other. */
  static boolean withinBound(Bound bound, byte[] wantedImage, byte[] actualImage) {
    long wanted = read(wantedImage, bound.index(), bound.size());
    long actual = read(actualImage, bound.index(), bound.size());
    long sign = 1L << bound.size() * Byte.SIZE - 1;
    long infinity =
        switch (bound.size()) {
          case 2 -> 0x7c00;
          case 4 -> 0x7f80_0000;
          default -> 0x7ff0_0000_0000_0000L;
        };
    long wantedMagnitude = wanted & ~sign;
    long actualMagnitude = actual & ~sign;
    if (wantedMagnitude > infinity || actualMagnitude > infinity) {
      return wantedMagnitude > infinity && actualMagnitude > infinity;
    }
    long steps =
        ((wanted ^ actual) & sign) == 0
            ? Math.abs(wantedMagnitude - actualMagnitude)
            : wantedMagnitude + actualMagnitude;
    return Long.compareUnsigned(steps, bound.ulp()) <= 0;
  }
}
