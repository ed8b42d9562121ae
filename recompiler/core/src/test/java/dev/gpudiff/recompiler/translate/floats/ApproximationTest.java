package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.translate.OneLane;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.testng.annotations.Test;

/** The approximations: the roots are the nearest float, and the others next to the true value. */
public class ApproximationTest {
  private static final MathContext DIGITS = new MathContext(100);

  private static final Map<String, DoubleUnaryOperator> FUNCTIONS =
      Map.of(
          "exp", value -> StrictMath.pow(2, value),
          "log", ApproximationTest::log2,
          "sin", value -> value == 0 ? value : sinOfTurns(value),
          "cos", value -> sinOfTurns(value % 1 + 0.25));

  @Test(dataProvider = "formats", dataProviderClass = ArithmeticTest.class)
  void rootsAreNearest(FloatFormat format) {
    root("rcp", format, value -> 1 / value, value -> BigDecimal.ONE.divide(value, DIGITS));
    root("sqrt", format, Math::sqrt, value -> value.sqrt(DIGITS));
    root(
        "rsq",
        format,
        value -> 1 / Math.sqrt(value),
        value -> BigDecimal.ONE.divide(value.sqrt(DIGITS), DIGITS));
  }

  @Test
  void theOthersBracketTheTrueValue() {
    for (FloatFormat format : List.of(F16, F32)) {
      FUNCTIONS.forEach(
          (name, function) ->
              Bench.judge(
                  Bench.line(format.mnemonic(name)),
                  format,
                  (exact, in, result, vcc) -> {
                    boolean flushes = format == F32 && (name.equals("exp") || name.equals("log"));
                    double source = rounding(exact, 0, flushes).source(in[0]);
                    double value = function.applyAsDouble(source);
                    return result == rounding(exact, 1, flushes).result(value, in[0])
                        || result == rounding(exact, 2, flushes).result(value, in[0]);
                  }));
    }
  }

  @Test
  void theOthersAreNearlyAlwaysNearest() {
    Exact exact = new Exact(F32, Bench.KEEPING);
    FUNCTIONS.forEach(
        (name, function) -> {
          OneLane lane = Bench.lane(Bench.line(F32.mnemonic(name)), Bench.KEEPING, Set.of());
          double worst = 0;
          for (long bits = F32.powerOfTwo(-12); bits < F32.powerOfTwo(6); bits += 10_007) {
            double value = function.applyAsDouble(exact.value(bits));
            worst =
                Math.max(
                    worst, Math.abs(exact.value(lane.run(bits)) - value) / Math.ulp((float) value));
          }
          assertThat(worst).as(name).isLessThan(0.6);
        });
  }

  @Test
  void trigPreopStartsWithTwoOverPi() {
    OneLane lane = Bench.lane(Bench.line("v_trig_preop_f64"), Bench.KEEPING, Set.of());
    BigDecimal sum = BigDecimal.ZERO;
    for (int segment = 0; segment < 3; segment++) {
      sum = sum.add(new BigDecimal(Double.longBitsToDouble(lane.run(F64.one(), segment))));
    }
    BigDecimal pi = new BigDecimal("3.14159265358979323846264338327950288419716939937510582");
    assertThat(sum.multiply(pi).subtract(BigDecimal.valueOf(2)).abs())
        .isLessThan(Exact.powerOfTwo(-157));
    assertThat(lane.run(F64.infinity() - 1, 31)).isZero();
  }

  private static void root(
      String name,
      FloatFormat format,
      DoubleUnaryOperator rough,
      UnaryOperator<BigDecimal> precise) {
    Bench.check(
        name,
        format,
        (exact, in) -> {
          Exact nearest = rounding(exact, 0, format == F32);
          double source = nearest.source(in[0]);
          double value = rough.applyAsDouble(source);
          boolean isSpecial =
              !Double.isFinite(value) || value == 0 || Math.abs(value) == Double.MIN_NORMAL;
          return isSpecial
              ? nearest.result(value, in[0])
              : nearest.round(precise.apply(new BigDecimal(source)));
        });
  }

  private static Exact rounding(Exact exact, int direction, boolean flushes) {
    FloatMode mode = exact.mode();
    return new Exact(
        exact.format(),
        new FloatMode(
            direction,
            direction,
            flushes ? 0 : mode.denorm32(),
            mode.denorm16And64(),
            true,
            mode.ieee()));
  }

  private static double log2(double value) {
    int exponent = Math.getExponent(value);
    return value == Math.scalb(1.0, exponent) && Double.isFinite(value)
        ? exponent
        : StrictMath.log(value) / StrictMath.log(2);
  }

  private static double sinOfTurns(double turns) {
    double halves = Math.rint(2 * turns);
    double rest = turns - halves / 2;
    return rest == 0 ? 0 : StrictMath.sin(2 * Math.PI * rest) * (halves % 2 == 0 ? 1 : -1);
  }
}
