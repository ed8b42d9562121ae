package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.semantics.IntegerType.I16;
import static dev.gpudiff.cases.reference.semantics.IntegerType.I32;
import static dev.gpudiff.cases.reference.semantics.IntegerType.U16;
import static dev.gpudiff.cases.reference.semantics.IntegerType.U32;
import static dev.gpudiff.cases.reference.semantics.Operation.bit;
import static dev.gpudiff.cases.reference.semantics.Rule.Property.CANCELS;
import static dev.gpudiff.cases.reference.semantics.Spread.BITWISE;
import static dev.gpudiff.cases.reference.semantics.Spread.EVERYWHERE;
import static dev.gpudiff.cases.reference.semantics.Spread.HALVES;
import static dev.gpudiff.cases.reference.semantics.Spread.MONOTONE;
import static dev.gpudiff.cases.reference.semantics.Spread.UPWARD;

import dev.gpudiff.cases.reference.state.Bits;
import java.util.List;

/** Vector integer sums, products and extremes. */
final class VectorArithmetic extends Family {
  VectorArithmetic() {
    for (IntegerType type : List.of(I16, U16, I32, U32)) {
      defineForType(type);
    }
    defineSums();
    defineProducts();
    defineWideProducts();
    for (IntegerType type : List.of(I16, U16)) {
      alias("v_add_nc_" + type, "v_pk_add_" + type);
      alias("v_sub_nc_" + type, "v_pk_sub_" + type);
      alias("v_mad_" + type, "v_pk_mad_" + type);
      alias("v_min_" + type, "v_pk_min_" + type);
      alias("v_max_" + type, "v_pk_max_" + type);
    }
    alias("v_mul_lo_u16", "v_pk_mul_lo_u16");
    define("v_cvt_pk_u16_u32", (a, b) -> pack(U16.saturate(a), U16.saturate(b))).spreads(HALVES);
    define("v_cvt_pk_i16_i32", (a, b) -> pack(I16.saturate((int) a), I16.saturate((int) b)))
        .spreads(HALVES);
    define(
        "v_sat_pk_u8_i16", a -> saturatedByte((short) a) | saturatedByte((short) (a >> 16)) << 8);
  }

  /** Returns two 16-bit values as one dword. */
  static long pack(long low, long high) {
    return (low & 0xffff) | (high & 0xffff) << 16;
  }

  private void defineForType(IntegerType type) {
    define("v_add_nc_" + type, (a, b) -> type.of(a) + type.of(b)).spreads(UPWARD).saturates(type);
    Rule difference = define("v_sub_nc_" + type, (a, b) -> type.of(a) - type.of(b));
    difference.spreads(UPWARD).saturates(type);
    if (type.width() == Integer.SIZE) {
      difference.with(CANCELS);
    }
    Spread ordered = type.ordered();
    define("v_min_" + type, (a, b) -> type.min(a, b)).spreads(ordered);
    define("v_max_" + type, (a, b) -> type.max(a, b)).spreads(ordered);
    define("v_min3_" + type, (a, b, c) -> type.min(type.min(a, b), c)).spreads(ordered);
    define("v_max3_" + type, (a, b, c) -> type.max(type.max(a, b), c)).spreads(ordered);
    define("v_med3_" + type, (a, b, c) -> type.max(type.min(a, b), type.min(type.max(a, b), c)))
        .spreads(ordered);
  }

  private void defineSums() {
    define("v_subrev_nc_u32", (a, b) -> b - a).spreads(UPWARD).saturates(U32).with(CANCELS);
    carrying("v_add_co_u32", (core, a, b, c) -> a + b);
    carrying("v_sub_co_u32", (core, a, b, c) -> a - b).with(CANCELS);
    carrying("v_subrev_co_u32", (core, a, b, c) -> b - a).with(CANCELS);
    carrying("v_add_co_ci_u32", (core, a, b, c) -> a + b + c);
    carrying("v_sub_co_ci_u32", (core, a, b, c) -> a - b - c).with(CANCELS);
    carrying("v_subrev_co_ci_u32", (core, a, b, c) -> b - a - c).with(CANCELS);
    define("v_add3_u32", (a, b, c) -> a + b + c).spreads(UPWARD);
    define("v_xad_u32", (a, b, c) -> (a ^ b) + c).spreads(UPWARD);
    define("v_lshl_add_u32", (a, b, c) -> (a << (b & 31)) + c).spreads(UPWARD.steeredBy(0, 31, 0));
    define("v_add_lshl_u32", (a, b, c) -> (a + b) << (c & 31)).spreads(UPWARD.steeredBy(0, 0, 31));
  }

  private void defineProducts() {
    define("v_mul_lo_u32", (a, b) -> a * b).spreads(UPWARD);
    alias("v_mul_lo_u32", "v_mul_lo_u16");
    define(
            "v_mul_lo_i32",
            (core, a, b, c) -> core.either(Dispute.SIGNED_LOW_PRODUCT, a * b & Bits.DWORD, 0))
        .spreads(UPWARD);
    define("v_mul_hi_u32", (a, b) -> a * b >>> 32).spreads(MONOTONE);
    define("v_mul_hi_i32", (a, b) -> I32.of(a) * I32.of(b) >> 32).spreads(I32.ordered());

    define("v_mul_u32_u24", (a, b) -> low24(a) * low24(b)).spreads(UPWARD).saturates(U32);
    define("v_mul_i32_i24", (a, b) -> signed24(a) * signed24(b)).spreads(UPWARD).saturates(I32);
    define("v_mul_hi_u32_u24", (a, b) -> low24(a) * low24(b) >> 32).spreads(MONOTONE);
    define("v_mul_hi_i32_i24", (a, b) -> signed24(a) * signed24(b) >> 32)
        .spreads(Spread.monotone(1 << 23));
    define("v_mad_u32_u24", (a, b, c) -> low24(a) * low24(b) + c).spreads(UPWARD).saturates(U32);
    define("v_mad_i32_i24", (a, b, c) -> signed24(a) * signed24(b) + I32.of(c))
        .spreads(UPWARD)
        .saturates(I32);

    multiplyAdd("v_mad_u16", U16, U16);
    multiplyAdd("v_mad_i16", I16, I16);
    multiplyAdd("v_mad_u32_u16", U16, U32);
    multiplyAdd("v_mad_i32_i16", I16, I32);
  }

  /** The flag is bit 64 of the exact result. */
  private void defineWideProducts() {
    define("v_mad_u64_u32", (a, b, c) -> a * b + c)
        .spreads(UPWARD)
        .flags(MONOTONE, (core, a, b, c) -> bit(carries(a * b, c)))
        .clampsTo((core, a, b, c) -> carries(a * b, c) ? -1 : a * b + c);
    define("v_mad_i64_i32", (a, b, c) -> I32.of(a) * I32.of(b) + c)
        .spreads(UPWARD)
        .flags(EVERYWHERE, (core, a, b, c) -> bit(saturatedSum(I32.of(a) * I32.of(b), c) < 0))
        .clampsTo((core, a, b, c) -> saturatedSum(I32.of(a) * I32.of(b), c));
  }

  private void multiplyAdd(String mnemonic, IntegerType factor, IntegerType sum) {
    define(mnemonic, (a, b, c) -> factor.of(a) * factor.of(b) + sum.of(c))
        .spreads(UPWARD)
        .saturates(sum);
  }

  private Rule carrying(String mnemonic, Operation exact) {
    return define(mnemonic, exact)
        .spreads(UPWARD)
        .saturates(U32)
        .flags(BITWISE, (core, a, b, c) -> exact.apply(core, a, b, c) >>> 32);
  }

  private static boolean carries(long a, long b) {
    return Long.compareUnsigned(a + b, a) < 0;
  }

  private static long saturatedSum(long a, long b) {
    long sum = a + b;
    return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : a < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
  }

  private static long saturatedByte(long value) {
    return Math.max(0, Math.min(0xff, value));
  }

  private static long low24(long bits) {
    return bits & 0xff_ffff;
  }

  private static long signed24(long bits) {
    return Bits.signed(bits, 24);
  }
}
