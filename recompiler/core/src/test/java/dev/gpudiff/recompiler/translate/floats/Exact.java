package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.isa.FloatMode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.LongStream;

/** The guest's rules for one format under one mode, in unlimited precision. */
record Exact(FloatFormat format, FloatMode mode) {
  private static final List<RoundingMode> DIRECTIONS =
      List.of(RoundingMode.HALF_EVEN, RoundingMode.CEILING, RoundingMode.FLOOR, RoundingMode.DOWN);

  RoundingMode direction() {
    return DIRECTIONS.get(format == FloatFormat.F32 ? mode.round32() : mode.round16And64());
  }

  /** Returns the number that bits stand for. */
  double value(long bits) {
    long magnitude = bits & format.sign() - 1;
    long field = magnitude >> format.fractionBits();
    long significand =
        magnitude % format.smallestNormal() + (field == 0 ? 0 : format.smallestNormal());
    double value =
        magnitude >= format.infinity()
            ? magnitude == format.infinity() ? Double.POSITIVE_INFINITY : Double.NaN
            : Math.scalb(
                (double) significand,
                (int) Math.max(field, 1) - format.bias() - format.fractionBits());
    return magnitude == bits ? value : -value;
  }

  /** Returns the number that an instruction reads. */
  double source(long bits) {
    return (denormals() & 1) == 0 && Math.abs(value(bits)) < value(format.smallestNormal())
        ? value(bits & format.sign())
        : value(bits);
  }

  /** Returns the bits of a result; if it is no number, the NaN that these sources give. */
  long result(double value, long... sources) {
    if (Double.isNaN(value)) {
      long nan =
          LongStream.of(sources)
              .filter(bits -> Double.isNaN(value(bits)))
              .findFirst()
              .orElse(format.defaultNan());
      return mode.ieee() ? nan | format.quiet() : nan;
    }
    if (value == 0 || Double.isInfinite(value)) {
      return (Math.copySign(1, value) < 0 ? format.sign() : 0)
          | (value == 0 ? 0 : format.infinity());
    }
    return round(new BigDecimal(value));
  }

  /** Returns {@code (a * b + c) * 2^scale}, rounded once. */
  long fma(double a, double b, double c, int scale, long... sources) {
    if (!Double.isFinite(a) || !Double.isFinite(b) || !Double.isFinite(c)) {
      boolean invalid = Double.isNaN(a * b) && !Double.isNaN(a) && !Double.isNaN(b);
      return invalid ? format.defaultNan() : result(Math.fma(a, b, c), sources);
    }
    BigDecimal sum = new BigDecimal(a).multiply(new BigDecimal(b)).add(new BigDecimal(c));
    if (sum.signum() != 0) {
      return round(sum.multiply(powerOfTwo(scale)));
    }
    return result(direction() == RoundingMode.FLOOR ? -Math.fma(-a, b, -c) : Math.fma(a, b, c));
  }

  /** Rounds a number that is not zero. */
  long round(BigDecimal value) {
    long sign = value.signum() < 0 ? format.sign() : 0;
    int exponent = exponent(value.abs());
    int lowest = 1 - format.bias();
    if (exponent < lowest && (denormals() & 2) == 0) {
      BigDecimal halfUnits = value.multiply(powerOfTwo(format.precision() - lowest));
      boolean carries =
          halfUnits.setScale(0, direction()).abs().longValueExact() == 2 * format.smallestNormal();
      return sign | (carries ? format.smallestNormal() : 0);
    }
    if (exponent > format.bias()) {
      RoundingMode away = sign == 0 ? RoundingMode.CEILING : RoundingMode.FLOOR;
      boolean overflows = direction() == RoundingMode.HALF_EVEN || direction() == away;
      return sign | format.infinity() - (overflows ? 0 : 1);
    }
    int place = Math.max(exponent, lowest);
    BigDecimal units = value.multiply(powerOfTwo(format.fractionBits() - place));
    long rounded = units.setScale(0, direction()).abs().longValueExact();
    return sign | (place - lowest) * format.smallestNormal() + rounded;
  }

  static BigDecimal powerOfTwo(int exponent) {
    return exponent >= 0
        ? new BigDecimal(BigInteger.ONE.shiftLeft(exponent))
        : new BigDecimal(BigInteger.valueOf(5).pow(-exponent), -exponent);
  }

  private static int exponent(BigDecimal positive) {
    int guess =
        positive.unscaledValue().bitLength()
            - (int) (positive.scale() * Math.log(10) / Math.log(2));
    while (powerOfTwo(guess).compareTo(positive) > 0) {
      guess--;
    }
    return guess;
  }

  private int denormals() {
    return format == FloatFormat.F32 ? mode.denorm32() : mode.denorm16And64();
  }
}
