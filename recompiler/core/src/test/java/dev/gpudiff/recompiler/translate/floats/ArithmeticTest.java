package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.translate.OneLane;
import java.util.List;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Sums, products and divisions, against unlimited precision. */
public class ArithmeticTest {
  @DataProvider
  static Object[] formats() {
    return FloatFormat.values();
  }

  @Test(dataProvider = "formats")
  void addsAndSubtracts(FloatFormat format) {
    Bench.check("add", format, (exact, in) -> sum(exact, in, 1, 1));
    if (format != F64) {
      Bench.check("sub", format, (exact, in) -> sum(exact, in, 1, -1));
      Bench.check("subrev", format, (exact, in) -> sum(exact, in, -1, 1));
    }
  }

  @Test(dataProvider = "formats")
  void multiplies(FloatFormat format) {
    Bench.check("mul", format, (exact, in) -> product(exact, in[0], in[1]));
  }

  @Test(dataProvider = "formats")
  void fmaRoundsOnce(FloatFormat format) {
    Bench.check(
        "fma",
        format,
        (exact, in) ->
            exact.fma(exact.source(in[0]), exact.source(in[1]), exact.source(in[2]), 0, in));
  }

  @Test
  void fmaIsJavas() {
    for (Set<DeviceProfile.Feature> features :
        List.of(Set.<DeviceProfile.Feature>of(), Bench.ROUNDING_HOST, Bench.FUSING_HOST)) {
      OneLane fma = Bench.lane(Bench.line("v_fma_f32"), Bench.KEEPING, features);
      Samples samples = new Samples(F32);
      for (int sample = 0; sample < 50_000; sample++) {
        long[] in = samples.next();
        assertThat(Float.valueOf(single(fma.run(in))))
            .as("%x %x %x", in[0], in[1], in[2])
            .isEqualTo(Float.valueOf(Math.fma(single(in[0]), single(in[1]), single(in[2]))));
      }
    }
  }

  @Test
  void madRoundsTwiceAndAlwaysFlushes() {
    Bench.check(
        "mad",
        F32,
        (exact, in) -> {
          Exact flushing =
              new Exact(
                  F32, new FloatMode(exact.mode().round32(), 0, 0, 0, true, exact.mode().ieee()));
          return sum(flushing, new long[] {product(flushing, in[0], in[1]), in[2]}, 1, 1);
        });
  }

  @Test
  void legacyZeroBeatsEverything() {
    Bench.check(
        "mul_legacy", F32, (exact, in) -> hasZero(exact, in) ? 0 : product(exact, in[0], in[1]));
    Bench.check(
        "fma_legacy",
        F32,
        (exact, in) ->
            hasZero(exact, in)
                ? exact.fma(0, 0, exact.source(in[2]), 0, in[2])
                : exact.fma(exact.source(in[0]), exact.source(in[1]), exact.source(in[2]), 0, in));
  }

  @Test
  void divFmasScalesBeforeItRounds() {
    for (FloatFormat format : List.of(F32, F64)) {
      int step = format == F32 ? 64 : 128;
      Bench.check(
          "div_fmas",
          format,
          (exact, in) -> {
            double c = exact.value(in[2]);
            return exact.fma(
                exact.value(in[0]), exact.value(in[1]), c, Math.abs(c) >= 2 ? step : -step, in);
          });
    }
  }

  @Test
  void theCompilersDivisionSequenceRoundsCorrectly() {
    OneLane scale = keeping("v_div_scale_f32");
    OneLane rcp = keeping("v_rcp_f32");
    OneLane fma = keeping("v_fma_f32");
    OneLane mul = keeping("v_mul_f32");
    OneLane fmas = keeping("v_div_fmas_f32");
    OneLane fixup = keeping("v_div_fixup_f32");
    Samples samples = new Samples(F32);
    for (int sample = 0; sample < 10_000; sample++) {
      long[] in = samples.next();
      long divisor = scale.run(in[1], in[1], in[0]);
      long dividend = scale.run(in[0], in[1], in[0]);
      long negated = divisor ^ F32.sign();
      long seed = rcp.run(divisor);
      long inverse = fma.run(fma.run(negated, seed, F32.one()), seed, seed);
      long first = mul.run(dividend, inverse);
      long second = fma.run(fma.run(negated, first, dividend), inverse, first);
      long third =
          fmas.withVcc(scale.vcc()).run(fma.run(negated, second, dividend), inverse, second);
      assertThat(Float.valueOf(single(fixup.run(third, in[1], in[0]))))
          .as("%x / %x", in[0], in[1])
          .isEqualTo(Float.valueOf(single(in[0]) / single(in[1])));
    }
  }

  @Test(dataProvider = "formats")
  void omodThenClamp(FloatFormat format) {
    String[] operands = Bench.line(format.mnemonic("mul")).split(" ", 2);
    String line = operands[0] + "_e64 " + operands[1];
    Bench.checkLine(
        line + " div:2", format, (exact, in) -> omod(exact, product(exact, in[0], in[1]), 0.5));
    Bench.checkLine(
        line + " mul:4", format, (exact, in) -> omod(exact, product(exact, in[0], in[1]), 4));
    Bench.checkLine(
        line + " clamp mul:2",
        format,
        (exact, in) -> {
          long bits = omod(exact, product(exact, in[0], in[1]), 2);
          double value = exact.value(bits);
          boolean stays = Double.isNaN(value) ? !exact.mode().dx10Clamp() : value > 0;
          return value > 1 ? format.one() : stays ? bits : 0;
        });
  }

  private static long omod(Exact exact, long bits, double factor) {
    int denormals = exact.format() == F32 ? exact.mode().denorm32() : exact.mode().denorm16And64();
    if (exact.mode().ieee() || denormals >= 2) {
      return bits;
    }
    return exact.value(bits) == 0 ? 0 : product(exact, bits, exact.result(factor));
  }

  private static long sum(Exact exact, long[] in, int firstSign, int secondSign) {
    return exact.fma(
        exact.source(in[0]),
        firstSign,
        secondSign * exact.source(in[1]),
        0,
        in[0] ^ (firstSign < 0 ? exact.format().sign() : 0),
        in[1] ^ (secondSign < 0 ? exact.format().sign() : 0));
  }

  private static long product(Exact exact, long first, long second) {
    double a = exact.source(first);
    double b = exact.source(second);
    return a == 0 || b == 0
        ? exact.result(a * b, first, second)
        : exact.fma(a, b, 0, 0, first, second);
  }

  private static boolean hasZero(Exact exact, long[] in) {
    return exact.source(in[0]) == 0 || exact.source(in[1]) == 0;
  }

  private static OneLane keeping(String mnemonic) {
    return Bench.lane(Bench.line(mnemonic), Bench.KEEPING, Bench.ROUNDING_HOST);
  }

  private static float single(long bits) {
    return Float.intBitsToFloat((int) bits);
  }
}
