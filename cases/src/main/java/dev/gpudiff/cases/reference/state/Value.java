package dev.gpudiff.cases.reference.state;

/** A reusable cell for up to 64 bits and their shadow. */
public final class Value {
  private long bits;
  private long open;
  private int causes;

  public long bits() {
    return bits;
  }

  /** Returns the mask of the open bits. */
  public long open() {
    return open;
  }

  /** Returns the {@link Causes} of the open bits; 0 when there are none. */
  public int causes() {
    return causes;
  }

  /** Returns the bits that are 1 on some correct machine. */
  public long possible() {
    return bits | open;
  }

  /** Returns the bits that are 1 on every correct machine. */
  public long certain() {
    return bits & ~open;
  }

  /** Returns the causes for which it is open whether the value is zero. */
  public int zeroCauses() {
    return certain() == 0 ? causes : 0;
  }

  /** Holds determined bits. */
  public Value set(long newBits) {
    return set(newBits, 0, 0);
  }

  public Value set(Value other) {
    return set(other.bits, other.open, other.causes);
  }

  /** Holds bits, of which none is open unless there is a cause. */
  public Value set(long newBits, long newOpen, int newCauses) {
    bits = newBits;
    open = newCauses == 0 ? 0 : newOpen;
    causes = newOpen == 0 ? 0 : newCauses;
    return this;
  }

  /** Opens more bits, if there is a cause. */
  public Value open(long mask, int moreCauses) {
    return mask == 0 || moreCauses == 0 ? this : set(bits, open | mask, causes | moreCauses);
  }

  /** Keeps a field, moved down to bit 0. */
  public Value field(int shift, int width) {
    return set(bits >>> shift & Bits.low(width), open >>> shift & Bits.low(width), causes);
  }

  /** Extends the sign of the lowest bits. */
  public Value signed(int width) {
    return set(Bits.signed(bits, width), Bits.signed(open, width), causes);
  }

  /** Adds bits into a place that holds zeros. */
  public Value insert(Value part, int shift) {
    return set(bits | part.bits << shift, open | part.open << shift, causes | part.causes);
  }
}
