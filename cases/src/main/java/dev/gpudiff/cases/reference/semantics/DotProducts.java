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
  private static final FloatUnit EXACT_SINGLE = FloatUnit.standard(F32);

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

    act("v_fma_mix_f32", instruction -> new Rule().yields(mixed(instruction)).bind(instruction));
    act("v_fma_mixlo_f16", DotProducts::mixedToHalf);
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
    FloatUnit unit = core.mode().flushing32();
    long first = Arithmetic.fma(unit, widen(a & 0xffff), widen(b & 0xffff), c);
    return Arithmetic.fma(unit, widen(a >>> 16), widen(b >>> 16), first);
  }

  private static long widen(long half) {
    return Conversion.resize(EXACT_HALF, EXACT_SINGLE, half);
  }

  private static Operation mixed(Instruction instruction) {
    int halves = instruction.field(Field.OP_SEL_HI);
    return (core, a, b, c) ->
        Arithmetic.fma(
            core.unit(F32),
            Bits.test(halves, 0) ? widen(core.unit(F16).input(a)) : a,
            Bits.test(halves, 1) ? widen(core.unit(F16).input(b)) : b,
            Bits.test(halves, 2) ? widen(core.unit(F16).input(c)) : c);
  }

  private static Action mixedToHalf(Instruction instruction) {
    Operation single = mixed(instruction);
    return new Rule()
        .yields(
            (core, a, b, c) ->
                Conversion.resize(core.unit(F32), core.unit(F16), single.apply(core, a, b, c)))
        .bind(instruction);
  }
}
