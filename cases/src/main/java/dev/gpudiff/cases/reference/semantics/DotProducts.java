package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.floats.FloatFormat.F16;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F32;

import dev.gpudiff.cases.reference.floats.Arithmetic;
import dev.gpudiff.cases.reference.floats.Conversion;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import java.util.function.LongUnaryOperator;

/** Dot products, and the multiply-adds that mix f16 with f32. */
final class DotProducts extends Family {
  private static final FloatUnit EXACT_HALF = FloatUnit.standard(F16);
  private static final FloatUnit EXACT_SINGLE = FloatUnit.standard(F32).quieting(false);

  DotProducts() {
    for (int width : new int[] {16, 8, 4}) {
      String name = "v_dot" + Integer.SIZE / width;
      define(name + "_u32_u" + width, dot(width, bits -> bits & Bits.low(width), IntegerType.U32))
          .saturates(IntegerType.U32);
      define(name + "_i32_i" + width, dot(width, bits -> Bits.signed(bits, width), IntegerType.I32))
          .saturates(IntegerType.I32);
    }
    alias("v_dot4_i32_i8", "v_dot4c_i32_i8");
    define("v_dot2_f32_f16", DotProducts::halves);
    alias("v_dot2_f32_f16", "v_dot2c_f32_f16");

    act(
        "v_fma_mix_f32",
        instruction ->
            mixed(instruction, (core, a, b, c) -> Arithmetic.fma(core.unit(F32), a, b, c)));
    act(
        "v_fma_mixlo_f16",
        instruction ->
            mixed(
                instruction,
                (core, a, b, c) ->
                    Arithmetic.narrowingFma(core.unit(F32), core.unit(F16), a, b, c)));
    alias("v_fma_mixlo_f16", "v_fma_mixhi_f16");
  }

  private static Operation dot(int width, LongUnaryOperator element, IntegerType sumType) {
    return (core, a, b, c) -> {
      long sum = sumType.of(c);
      for (int shift = 0; shift < Integer.SIZE; shift += width) {
        sum += element.applyAsLong(a >>> shift) * element.applyAsLong(b >>> shift);
      }
      return sum;
    };
  }

  private static long halves(Core core, long a, long b, long c) {
    FloatUnit unit = core.mode().flushing32().quieting(true);
    long[] factors = {widen(a & 0xffff), widen(b & 0xffff), widen(a >>> 16), widen(b >>> 16)};
    long first = Arithmetic.fma(unit, factors[0], factors[1], c);
    long stepwise = Arithmetic.fma(unit, factors[2], factors[3], first);
    if (!core.takesRival(Dispute.DOT_ROUNDING)) {
      return stepwise;
    }
    for (long source : new long[] {factors[0], factors[1], factors[2], factors[3], c}) {
      if (F32.isNan(source)) {
        return F32.quiet(source);
      }
    }
    double low = unit.number(factors[0]) * unit.number(factors[1]);
    double high = unit.number(factors[2]) * unit.number(factors[3]);
    boolean rounds = Double.isFinite(low + high + unit.number(c)) && (low != 0 || high != 0);
    return rounds ? Arithmetic.sum(unit, low, high, unit.number(c)) : stepwise;
  }

  private static long widen(long half) {
    return Conversion.resize(EXACT_HALF, EXACT_SINGLE, half);
  }

  /** Binds an operation on f32 sources, of which the instruction may give some as halves. */
  private static Action mixed(Instruction instruction, Operation operation) {
    int halves = instruction.field(Field.OP_SEL_HI);
    return new Rule()
        .yields(
            (core, a, b, c) ->
                operation.apply(
                    core,
                    Bits.test(halves, 0) ? widen(core.unit(F16).input(a)) : a,
                    Bits.test(halves, 1) ? widen(core.unit(F16).input(b)) : b,
                    Bits.test(halves, 2) ? widen(core.unit(F16).input(c)) : c))
        .bind(instruction);
  }
}
