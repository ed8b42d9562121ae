package dev.gpudiff.isa;

/** A size along x, y and z. */
public record Dim3(int x, int y, int z) {
  public static final Dim3 ONE = new Dim3(1, 1, 1);

  /** Returns the product of the three. */
  public int volume() {
    return Math.multiplyExact(Math.multiplyExact(x, y), z);
  }
}
