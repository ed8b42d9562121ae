package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongUnaryOperator;
import org.testng.annotations.Test;

/** Conversions, rounding to whole numbers and scaling, against unlimited precision. */
public class ConversionTest {
  @Test
  void convertsBetweenFormats() {
    convert("cvt_f16", F32, F16);
    convert("cvt_f32", F16, F32);
    convert("cvt_f32", F64, F32);
    convert("cvt_f64", F32, F64);
  }

  @Test
  void convertsFromIntegers() {
    fromInteger("v_cvt_f32_i32", F32, bits -> (int) bits);
    fromInteger("v_cvt_f32_u32", F32, bits -> bits);
    fromInteger("v_cvt_f32_ubyte2", F32, bits -> bits >> 16 & 0xff);
    fromInteger("v_cvt_f64_i32", F64, bits -> (int) bits);
    fromInteger("v_cvt_f64_u32", F64, bits -> bits & 0xffff_ffffL);
    fromInteger("v_cvt_f16_i16", F16, bits -> (short) bits);
    fromInteger("v_cvt_f16_u16", F16, bits -> bits);
    Bench.checkLine(
        Bench.line("v_cvt_off_f32_i4"),
        F32,
        (exact, in) -> exact.result((in[0] << 60 >> 60) / 16.0));
  }

  @Test
  void integersSaturateAndNanIsZero() {
    for (FloatFormat format : FloatFormat.values()) {
      int width = format == F16 ? 16 : 32;
      toInteger("cvt_u" + width, format, width, false, value -> value);
      toInteger("cvt_i" + width, format, width, true, value -> value);
    }
    toInteger("cvt_flr_i32", F32, 32, true, Math::floor);
    toInteger("cvt_rpi_i32", F32, 32, true, Math::round);
    toInteger("cvt_norm_u16", F16, 16, false, value -> Math.rint(value * 65535));
    toInteger("cvt_norm_i16", F16, 16, true, value -> Math.rint(Math.max(value, -1) * 32767));
  }

  @Test(dataProvider = "formats", dataProviderClass = ArithmeticTest.class)
  void roundsToWholeNumbers(FloatFormat format) {
    Map<String, DoubleUnaryOperator> functions =
        Map.of(
            "floor", Math::floor,
            "ceil", Math::ceil,
            "rndne", Math::rint,
            "trunc", value -> Math.copySign(Math.floor(Math.abs(value)), value));
    functions.forEach(
        (name, function) ->
            Bench.check(
                name,
                format,
                (exact, in) -> exact.result(function.applyAsDouble(exact.source(in[0])), in[0])));
    Bench.check(
        "fract",
        format,
        (exact, in) -> {
          double value = exact.source(in[0]);
          long fraction = exact.fma(value, 1, -Math.floor(value), 0, in[0]);
          return fraction == format.one() ? fraction - 1 : fraction;
        });
  }

  @Test(dataProvider = "formats", dataProviderClass = ArithmeticTest.class)
  void takesApartAndScales(FloatFormat format) {
    long mask = format == F16 ? 0xffff : 0xffff_ffffL;
    Bench.check(
        format == F16 ? "frexp_exp_i16" : "frexp_exp_i32",
        format,
        (exact, in) -> exponent(exact.source(in[0])) & mask);
    Bench.check(
        "frexp_mant",
        format,
        (exact, in) ->
            exact.result(Math.scalb(exact.source(in[0]), -exponent(exact.source(in[0]))), in[0]));
    for (int scale : new int[] {-3000, -16, -1, 9, 3000}) {
      Bench.checkLine(
          Bench.line(format.mnemonic("ldexp")).replace("v2", Integer.toString(scale)),
          format,
          (exact, in) -> {
            double value = exact.source(in[0]);
            return value == 0 ? exact.result(value) : exact.fma(value, 1, 0, scale, in[0]);
          });
    }
  }

  private static int exponent(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return 0;
    }
    return Math.abs(value) < 1
        ? Math.getExponent(value * 0x1p100) - 99
        : Math.getExponent(value) + 1;
  }

  private static void convert(String operation, FloatFormat from, FloatFormat to) {
    Bench.check(
        operation,
        from,
        (exact, in) -> {
          if (!Double.isNaN(exact.value(in[0]))) {
            return new Exact(to, exact.mode()).result(exact.source(in[0]));
          }
          long payload = in[0] << 64 - from.fractionBits() >>> 64 - to.fractionBits();
          return ((in[0] & from.sign()) == 0 ? 0 : to.sign())
              | to.infinity()
              | (to == F64 && !exact.mode().ieee() ? 0 : to.quiet())
              | payload;
        });
  }

  private static void fromInteger(String mnemonic, FloatFormat format, LongUnaryOperator integer) {
    Bench.checkLine(
        Bench.line(mnemonic),
        format,
        (exact, in) -> exact.result((double) integer.applyAsLong(in[0])));
  }

  private static void toInteger(
      String operation,
      FloatFormat format,
      int width,
      boolean signed,
      DoubleUnaryOperator function) {
    long mask = (1L << width) - 1;
    long min = signed ? -(1L << width - 1) : 0;
    Bench.check(
        operation,
        format,
        (exact, in) -> {
          double value = exact.source(in[0]);
          if (Double.isNaN(value) && operation.matches("cvt_(flr|rpi)_i32")) {
            value = (in[0] & format.sign()) == 0 ? Double.MAX_VALUE : -Double.MAX_VALUE;
          }
          return Math.max(min, Math.min(min + mask, (long) function.applyAsDouble(value))) & mask;
        });
  }
}
