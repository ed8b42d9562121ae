package dev.gpudiff.spirv.interpret;

/**
 * How a run settles what Vulkan leaves open: undefined values, and the order of atomics. A launch
 * that ends otherwise under another chance has no one right result.
 */
public enum Chance {
  USUAL(0),
  LARGE_GARBAGE(0x4d2b_4e17_4a35_4c6bL),
  /** Large garbage alone can be as harmless as none, in a product or a loop's bound. */
  SMALL_GARBAGE(3);

  private final long garbage;

  Chance(long garbage) {
    this.garbage = garbage;
  }

  long garbage() {
    return garbage;
  }
}
