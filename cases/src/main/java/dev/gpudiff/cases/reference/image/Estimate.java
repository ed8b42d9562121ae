package dev.gpudiff.cases.reference.image;

import dev.gpudiff.cases.reference.state.Causes;

/**
 * One component that an image instruction returns.
 *
 * @param bits the reference's own 32 bits
 * @param below with {@code above}, how far off the float may be; both are 0 if the bits are exact
 * @param causes why it may be anything at all, or 0
 */
public record Estimate(long bits, double below, double above, int causes) {
  public static final Estimate ZERO = exact(0);

  public static Estimate exact(long bits) {
    return new Estimate(bits, 0, 0, 0);
  }

  /** Returns a component about which nothing is known. */
  public static Estimate open(int causes) {
    return ZERO.opened(causes);
  }

  static Estimate of(double value) {
    return between(value, value, value);
  }

  static Estimate between(double value, double low, double high) {
    float own = (float) value;
    long bits = Integer.toUnsignedLong(Float.floatToRawIntBits(own));
    if (!Float.isFinite((float) (2 * low)) || !Float.isFinite((float) (2 * high))) {
      return exact(bits).opened(Causes.APPROXIMATE);
    }
    return low == high
        ? exact(bits)
        : new Estimate(bits, Math.max(0, own - low), Math.max(0, high - own), 0);
  }

  public Estimate opened(int more) {
    return more == 0 ? this : new Estimate(bits, below, above, causes | more);
  }

  public boolean isExact() {
    return below == 0 && above == 0;
  }

  public double value() {
    return Float.intBitsToFloat((int) bits);
  }

  double low() {
    return value() - below;
  }

  double high() {
    return value() + above;
  }

  /** Returns this, widened to allow for another outcome too. */
  Estimate or(Estimate other, boolean integer) {
    if (other.bits == bits && other.isExact()) {
      return opened(other.causes);
    }
    if (integer || (other.value() == value() && other.isExact() && isExact())) {
      return opened(other.causes | Causes.APPROXIMATE);
    }
    return between(value(), Math.min(low(), other.low()), Math.max(high(), other.high()))
        .opened(causes | other.causes);
  }
}
