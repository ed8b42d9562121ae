package dev.gpudiff.cases.reference.image;

import dev.gpudiff.cases.reference.floats.NumberFormat;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageFormat.Channel;
import dev.gpudiff.isa.image.NumericKind;

/** Converts between a texel's channels and register values. */
public final class Channels {
  /**
   * A loaded norm may be off by this much of a step; a narrower one than a byte, by a byte's step.
   */
  private static final double LOAD_ERROR = 1.0 / 8;

  /** A stored norm must be the nearer step if it is within this much of it. */
  private static final double SURELY_NEAREST = 0.3;

  private static final double BYTE_STEP = 1.0 / 255;
  private static final double SMALLEST_NORMAL_HALF = 0x1p-14;
  private static final int SMALL_EXPONENT_BITS = 5;

  /** The bias of the shared exponent, plus the bits of a mantissa. */
  private static final int SHARED_BIAS = 24;

  /** The bits that a channel may get; {@code own} is the guest's. */
  public record Stored(long own, long other, boolean isOpen) {}

  private Channels() {}

  /** Returns how a format's channels convert. */
  public static NumberFormat numberOf(ImageFormat format) {
    return switch (format.kind()) {
      case UNORM, SRGB -> NumberFormat.UNORM;
      case SFLOAT, UFLOAT -> NumberFormat.FLOAT;
      default -> NumberFormat.valueOf(format.kind().name());
    };
  }

  /** Returns how many channels a shader sees. */
  public static int count(ImageFormat format) {
    return format.channels().size() - (format.hasSharedExponent() ? 1 : 0);
  }

  /** Returns the register values of a texel, given its dwords. */
  public static Estimate[] load(ImageFormat format, Value[] dwords) {
    Estimate[] values = new Estimate[count(format)];
    for (int place = 0; place < values.length; place++) {
      Channel channel = format.channels().get(place);
      Value dword = dwords[channel.shift() / Integer.SIZE];
      long mask = Bits.low(channel.bits());
      int shift = channel.shift() % Integer.SIZE;
      boolean open = (dword.open() >>> shift & mask) != 0 || format.hasSharedExponent();
      values[place] =
          convert(format, channel, dword.bits() >>> shift & mask, dword.bits())
              .opened(open ? dword.causes() : 0);
    }
    return values;
  }

  /** Returns what a store makes of a register value. A scaled format takes it as a norm. */
  public static Stored store(ImageFormat format, Channel channel, long value) {
    NumberFormat number = numberOf(format).unscaled();
    int width = channel.bits();
    long own = number.encode(value, width) & Bits.low(width);
    double real = Float.intBitsToFloat((int) value);
    if (number == NumberFormat.FLOAT && width < Integer.SIZE) {
      return storeSmallFloat(own, real, width);
    }
    if (!isNorm(number) || Double.isNaN(real)) {
      return new Stored(own, own, false);
    }
    double steps =
        Math.max(number == NumberFormat.SNORM ? -1 : 0, Math.min(1, real)) * number.most(width);
    long below = (long) Math.floor(steps) & Bits.low(width);
    long above = (long) Math.ceil(steps) & Bits.low(width);
    boolean sure = Math.abs(steps - Math.rint(steps)) <= SURELY_NEAREST;
    return new Stored(own, sure ? own : own == below ? above : below, false);
  }

  /** Returns how far a filter's arithmetic may be off in one blend of texels up to a magnitude. */
  static double blendError(ImageFormat format, int place, double magnitude) {
    int bits = format.channels().get(place).bits();
    if (isNorm(numberOf(format))) {
      return magnitude == 0
          ? 0
          : Math.max(0x1p-13, 1.0 / numberOf(format).most(Math.max(Byte.SIZE, bits)));
    }
    return magnitude == 0
        ? 0
        : Math.max(
            SMALLEST_NORMAL_HALF * 0x1p-10, magnitude * (bits == Integer.SIZE ? 0x1p-13 : 0x1p-10));
  }

  /** The guest rounds toward zero. A device may round to nearest, and may flush a denormal. */
  private static Stored storeSmallFloat(long own, double real, int width) {
    double kept = Float.intBitsToFloat((int) NumberFormat.FLOAT.decode(own, width));
    boolean signed = width == Short.SIZE;
    if (Double.isNaN(real)
        || (real != 0 && Math.abs(real) < SMALLEST_NORMAL_HALF && (signed || real > 0))) {
      return new Stored(own, own, true);
    }
    if (kept == real || (real < 0 && !signed)) {
      return new Stored(own, own, false);
    }
    int fractionBits = width - SMALL_EXPONENT_BITS - (signed ? 1 : 0);
    double halfStep = Math.scalb(0.5, Math.getExponent(kept) - fractionBits);
    return new Stored(own, Math.abs(real - kept) < halfStep ? own : own + 1, false);
  }

  private static Estimate convert(ImageFormat format, Channel channel, long bits, long dword) {
    if (format.isCompressed()) {
      return Estimate.open(Causes.APPROXIMATE);
    }
    if (format.hasSharedExponent()) {
      int exponent = (int) (dword >>> (Integer.SIZE - SMALL_EXPONENT_BITS));
      return smallFloat(Estimate.of(Math.scalb((double) bits, exponent - SHARED_BIAS)));
    }
    if (format.kind() == NumericKind.SRGB && channel.name() != 'A' && bits != 0) {
      return Estimate.between(linear(bits), linear(bits - 0.5), linear(bits + 0.5));
    }
    NumberFormat number = numberOf(format);
    Estimate exact = Estimate.exact(number.decode(bits, channel.bits()));
    if (number == NumberFormat.FLOAT && channel.bits() < Integer.SIZE) {
      return smallFloat(exact);
    }
    double value = exact.value();
    if (!isNorm(number) || value == 0 || Math.abs(value) == 1) {
      return exact;
    }
    double error =
        channel.bits() < Byte.SIZE ? BYTE_STEP : LOAD_ERROR / number.most(channel.bits());
    return Estimate.between(value, value - error, value + error);
  }

  /** A device may change a NaN's bits, and may flush a denormal. */
  private static Estimate smallFloat(Estimate exact) {
    double value = exact.value();
    if (Double.isNaN(value)) {
      return exact.opened(Causes.APPROXIMATE);
    }
    return value != 0 && Math.abs(value) < SMALLEST_NORMAL_HALF
        ? Estimate.between(value, Math.min(0, value), Math.max(0, value))
        : exact;
  }

  private static double linear(double code) {
    double encoded = code * BYTE_STEP;
    return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
  }

  private static boolean isNorm(NumberFormat number) {
    return number == NumberFormat.UNORM || number == NumberFormat.SNORM;
  }
}
