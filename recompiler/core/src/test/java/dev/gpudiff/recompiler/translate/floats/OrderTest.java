package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.translate.OneLane;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.testng.annotations.Test;

/** Compares, classes, minima and maxima, against Java's. */
public class OrderTest {
  private static final Map<String, BiPredicate<Double, Double>> CONDITIONS =
      Map.of(
          "lt", (a, b) -> a < b,
          "ge", (a, b) -> a >= b,
          "nle", (a, b) -> !(a <= b),
          "ngt", (a, b) -> !(a > b),
          "eq", (a, b) -> a.doubleValue() == b,
          "neq", (a, b) -> a.doubleValue() != b,
          "lg", (a, b) -> a < b || a > b,
          "u", (a, b) -> a.isNaN() || b.isNaN());

  @Test(dataProvider = "formats", dataProviderClass = ArithmeticTest.class)
  void compares(FloatFormat format) {
    CONDITIONS.forEach(
        (name, condition) ->
            Bench.judge(
                Bench.line(format.mnemonic("cmp_" + name)),
                format,
                (exact, in, result, vcc) ->
                    vcc == condition.test(exact.source(in[0]), exact.source(in[1]))));
  }

  @Test(dataProvider = "formats", dataProviderClass = ArithmeticTest.class)
  void eachValueIsOfOneClassAndIsNeverFlushed(FloatFormat format) {
    long[] positive = {0, format.smallestNormal() - 1, format.smallestNormal(), format.infinity()};
    List<Long> classes = new ArrayList<>(List.of(format.infinity() + 1, format.defaultNan()));
    IntStream.of(3, 2, 1, 0).forEach(index -> classes.add(positive[index] | format.sign()));
    LongStream.of(positive).forEach(classes::add);
    OneLane lane =
        Bench.lane(
            Bench.line(format.mnemonic("cmp_class")),
            new FloatMode(0, 0, 0, 0, true, true),
            Set.of());
    for (int value = 0; value < classes.size(); value++) {
      for (int bit = 0; bit < classes.size(); bit++) {
        lane.run(classes.get(value), 1 << bit);
        assertThat(lane.vcc()).as("class %d, bit %d", value, bit).isEqualTo(value == bit);
      }
    }
  }

  @Test(dataProvider = "formats", dataProviderClass = ArithmeticTest.class)
  void minAndMaxPreferNumbers(FloatFormat format) {
    Bench.check("min", format, (exact, in) -> pick(exact, in[0], in[1], Math::min));
    Bench.check("max", format, (exact, in) -> pick(exact, in[0], in[1], Math::max));
  }

  @Test
  void med3IsTheMiddleNumber() {
    for (FloatFormat format : List.of(F16, F32)) {
      Bench.judge(
          Bench.line(format.mnemonic("med3")),
          format,
          (exact, in, result, vcc) -> {
            double[] sorted = LongStream.of(in).mapToDouble(exact::source).sorted().toArray();
            return Double.isNaN(sorted[2])
                ? result == pick(exact, pick(exact, in[0], in[1], Math::min), in[2], Math::min)
                : result == picked(exact, sorted[1]);
          });
    }
  }

  private static long pick(Exact exact, long first, long second, BinaryOperator<Double> choice) {
    for (long bits : new long[] {first, second}) {
      if (exact.mode().ieee()
          && Double.isNaN(exact.value(bits))
          && (bits & exact.format().quiet()) == 0) {
        return bits | exact.format().quiet();
      }
    }
    double a = exact.source(first);
    double b = exact.source(second);
    double value = Double.isNaN(b) ? a : Double.isNaN(a) ? b : choice.apply(a, b);
    return Double.isNaN(value) ? first : picked(exact, value);
  }

  /** Returns the bits of a source that is passed on, which nothing flushes. */
  private static long picked(Exact exact, double value) {
    return new Exact(exact.format(), Bench.KEEPING).result(value);
  }
}
