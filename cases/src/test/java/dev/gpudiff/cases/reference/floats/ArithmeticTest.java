package dev.gpudiff.cases.reference.floats;

import static dev.gpudiff.cases.reference.floats.FloatFormat.F32;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F64;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Judges the float arithmetic by Java's own, and by exact decimal arithmetic. */
public class ArithmeticTest {
  private static final int HOST_SAMPLES = 50_000;
  private static final int EXACT_SAMPLES = 800;
  private static final MathContext PRECISE = new MathContext(60);

  @DataProvider
  public Object[] formats() {
    return FloatFormat.values();
  }

  @DataProvider
  public Object[] wideFormats() {
    return new Object[] {F32, F64};
  }

  @Test(dataProvider = "wideFormats")
  public void agreesWithTheHost(FloatFormat format) {
    FloatUnit unit = FloatUnit.standard(format);
    Samples samples = new Samples(format);
    for (int count = 0; count < HOST_SAMPLES; count++) {
      long a = samples.next();
      long b = samples.next();
      long cancelling = format.negate(Arithmetic.multiply(unit, a, b));
      long c = count % 4 == 0 && format.isFinite(cancelling) ? cancelling : samples.next();
      double x = format.toDouble(a);
      double y = format.toDouble(b);
      double z = format.toDouble(c);
      double fused = format == F64 ? Math.fma(x, y, z) : Math.fma((float) x, (float) y, (float) z);
      assertThat(
              new long[] {
                Arithmetic.add(unit, a, b),
                Arithmetic.multiply(unit, a, b),
                Arithmetic.fma(unit, a, b, c)
              })
          .as("%x %x %x", a, b, c)
          .isEqualTo(new long[] {host(format, x + y), host(format, x * y), host(format, fused)});
    }
  }

  @Test(dataProvider = "formats")
  public void fmaRoundsTheExactValueInEveryMode(FloatFormat format) {
    Samples samples = new Samples(format);
    for (int count = 0; count < EXACT_SAMPLES; count++) {
      FloatUnit unit = FloatUnit.of(format, count % 256);
      long a = samples.next();
      long b = samples.next();
      long c = samples.next();
      BigDecimal exact =
          samples
              .exact(unit.input(a))
              .multiply(samples.exact(unit.input(b)))
              .add(samples.exact(unit.input(c)));
      long actual = Arithmetic.fma(unit, a, b, c);
      assertThat(exact.signum() == 0 ? format.abs(actual) : actual)
          .as("%x %x %x in %s", a, b, c, unit)
          .isEqualTo(exact.signum() == 0 ? 0 : samples.round(exact, unit));
    }
  }

  @Test(dataProvider = "formats")
  public void reciprocalsAndRootsAreCorrectlyRounded(FloatFormat format) {
    Samples samples = new Samples(format);
    for (int count = 0; count < EXACT_SAMPLES / 4; count++) {
      FloatUnit unit = FloatUnit.standard(format).with(Rounding.values()[count % 3]);
      long a = Math.max(format.abs(samples.next()), format.powerOfTwo(1 - format.bias()) / 2);
      BigDecimal x = samples.exact(a);
      MathContext enough =
          new MathContext(
              x.precision() + PRECISE.getPrecision() + Math.abs(x.scale() - x.precision()) * 3);
      assertThat(
              Stream.of(Approximation.RCP, Approximation.SQRT, Approximation.RSQ)
                  .map(function -> function.apply(unit, a)))
          .as("%x in %s", a, unit)
          .containsExactly(
              samples.round(BigDecimal.ONE.divide(x, enough), unit),
              samples.round(x.sqrt(enough), unit),
              samples.round(BigDecimal.ONE.divide(x.sqrt(enough), enough), unit));
    }
  }

  @DataProvider
  public Object[][] transcendentals() {
    return new Object[][] {
      {Approximation.EXP, (DoubleUnaryOperator) x -> Math.pow(2, x)},
      {Approximation.LOG, (DoubleUnaryOperator) x -> Math.log(x) / Math.log(2)},
      {Approximation.SIN, (DoubleUnaryOperator) x -> Math.sin(2 * Math.PI * x)},
      {Approximation.COS, (DoubleUnaryOperator) x -> Math.cos(2 * Math.PI * x)},
    };
  }

  @Test(dataProvider = "transcendentals")
  public void bracketsTheHostsValue(Approximation function, DoubleUnaryOperator host) {
    FloatUnit unit = FloatUnit.standard(F32);
    for (float x = 0.0013f; x < 50; x *= 1.003f) {
      long source = Float.floatToIntBits(x);
      long low = function.apply(unit.with(Rounding.DOWN), source);
      long high = function.apply(unit.with(Rounding.UP), source);
      assertThat(F32.rank(high) - F32.rank(low)).as("%s", x).isEqualTo(1);
      assertThat(host.applyAsDouble(x)).isBetween(F32.toDouble(low), F32.toDouble(high));
    }
  }

  @Test(dataProvider = "wideFormats")
  public void theDivisionSequenceDivides(FloatFormat format) {
    FloatUnit unit = FloatUnit.standard(format);
    Samples samples = new Samples(format);
    for (int count = 0; count < HOST_SAMPLES; count++) {
      long n = samples.next();
      long d = samples.next();
      double quotient = format.toDouble(n) / format.toDouble(d);
      assertThat(divide(unit, n, d))
          .as("%x / %x", n, d)
          .isEqualTo(Double.isNaN(quotient) ? format.defaultNan() : host(format, quotient));
    }
  }

  @Test(dataProvider = "wideFormats")
  public void anyFiniteNumberOverInfinityIsATinyQuotient(FloatFormat format) {
    FloatUnit unit = FloatUnit.standard(format);
    assertThat(Division.scalesQuotient(unit, format.infinity(), format.powerOfTwo(31))).isTrue();
  }

  @Test
  public void theSegmentsOfTwoOverPiAddUp() {
    FloatUnit unit = FloatUnit.standard(F64);
    BigDecimal sum = BigDecimal.ZERO;
    for (int number = 0; number < 3; number++) {
      sum = sum.add(new BigDecimal(F64.toDouble(TwoOverPi.segment(unit, F64.one(), number))));
    }
    BigDecimal pi = new BigDecimal("3.14159265358979323846264338327950288419716939937510");
    assertThat(sum.multiply(pi).subtract(BigDecimal.valueOf(2)).abs())
        .isLessThan(new BigDecimal("1e-46"));
  }

  private static long divide(FloatUnit unit, long n, long d) {
    FloatFormat format = unit.format();
    long denominator = Division.scale(unit, d, d, n);
    long numerator = Division.scale(unit, n, d, n);
    long minus = format.negate(denominator);
    long r = Approximation.RCP.apply(unit, denominator);
    r = Arithmetic.fma(unit, Arithmetic.fma(unit, minus, r, format.one()), r, r);
    long q = Arithmetic.multiply(unit, numerator, r);
    q = Arithmetic.fma(unit, Arithmetic.fma(unit, minus, q, numerator), r, q);
    long rest = Arithmetic.fma(unit, minus, q, numerator);
    return Division.fixup(
        unit, Division.fmas(unit, rest, r, q, Division.scalesQuotient(unit, d, n)), d, n);
  }

  private static long host(FloatFormat format, double value) {
    return format == F64
        ? Double.doubleToLongBits(value)
        : Integer.toUnsignedLong(Float.floatToIntBits((float) value));
  }
}
