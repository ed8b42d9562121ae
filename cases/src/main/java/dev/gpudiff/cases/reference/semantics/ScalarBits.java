package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.semantics.Rule.Input.DST;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SCC;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SIGNED_IMMEDIATE;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SRC0;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SRC1;
import static dev.gpudiff.cases.reference.semantics.Rule.Property.TESTS_RESULT;
import static dev.gpudiff.cases.reference.semantics.Spread.BITWISE;
import static dev.gpudiff.cases.reference.semantics.Spread.MONOTONE;

import dev.gpudiff.cases.reference.state.Bits;

/** Scalar moves, logic, shifts and fields. */
final class ScalarBits extends Family {
  private static final long QUAD_BOTTOMS = 0x1111_1111_1111_1111L;

  ScalarBits() {
    for (int width : new int[] {Integer.SIZE, Long.SIZE}) {
      defineMoves(width);
      defineLogic(width);
      defineShifts(width);
      defineSearches(width);
    }
    define("s_movk_i32", a -> a).from(SIGNED_IMMEDIATE);
    define("s_cmovk_i32", ScalarBits::select).spreads(BITWISE).from(SIGNED_IMMEDIATE, DST, SCC);
    define("s_sext_i32_i8", a -> (byte) a).spreads(BITWISE);
    define("s_sext_i32_i16", a -> (short) a).spreads(BITWISE);
    define("s_pack_ll_b32_b16", (a, b) -> (a & 0xffff) | b << 16).spreads(BITWISE);
    define("s_pack_lh_b32_b16", (a, b) -> (a & 0xffff) | (b & ~0xffff)).spreads(BITWISE);
    define("s_pack_hh_b32_b16", (a, b) -> a >>> 16 | (b & ~0xffff)).spreads(BITWISE);
    define("s_bitreplicate_b64_b32", ScalarBits::doubled).spreads(BITWISE);
    define("s_flbit_i32", a -> BitSearch.highestChange(a, Integer.SIZE));
    define("s_flbit_i32_i64", a -> BitSearch.highestChange(a, Long.SIZE));
  }

  private void defineMoves(int width) {
    define("s_mov_b" + width, a -> a).spreads(BITWISE);
    define("s_cmov_b" + width, ScalarBits::select).spreads(BITWISE).from(SRC0, DST, SCC);
    define("s_cselect_b" + width, ScalarBits::select).spreads(BITWISE).from(SRC0, SRC1, SCC);
    define("s_brev_b" + width, a -> Long.reverse(a) >>> -width).spreads(BITWISE);
  }

  private void defineLogic(int width) {
    for (Logic logic : Logic.values()) {
      if (logic != Logic.ANDN1 && logic != Logic.ORN1) {
        logic.define(rule("s_" + logic + "_b" + width)).with(TESTS_RESULT);
      }
    }
    define("s_not_b" + width, a -> ~a).spreads(BITWISE).with(TESTS_RESULT);
    define("s_wqm_b" + width, a -> liveQuads(a) * 15).spreads(BITWISE).with(TESTS_RESULT);
    define("s_quadmask_b" + width, ScalarBits::quadMask).spreads(BITWISE).with(TESTS_RESULT);
  }

  private void defineShifts(int width) {
    int count = width - 1;
    Spread shift = BITWISE.steeredBy(0, count, 0);
    define("s_lshl_b" + width, (a, b) -> a << (b & count)).spreads(shift).with(TESTS_RESULT);
    define("s_lshr_b" + width, (a, b) -> a >>> (b & count)).spreads(shift).with(TESTS_RESULT);
    define("s_ashr_i" + width, (a, b) -> Bits.signed(a, width) >> (b & count))
        .spreads(shift)
        .with(TESTS_RESULT);
    define("s_bfm_b" + width, (a, b) -> Bits.low((int) a & count) << (b & count));

    Spread field = BITWISE.steeredBy(0, 0x7f_0000 | count, 0);
    define("s_bfe_u" + width, (a, b) -> a >>> (b & count) & Bits.low(fieldWidth(b)))
        .spreads(field)
        .with(TESTS_RESULT);
    define("s_bfe_i" + width, (a, b) -> signedField(Bits.signed(a, width) >> (b & count), b))
        .spreads(field)
        .with(TESTS_RESULT);

    define("s_bitset0_b" + width, (a, b) -> a & ~(1L << (b & count)))
        .spreads(shift)
        .from(DST, SRC0);
    define("s_bitset1_b" + width, (a, b) -> a | 1L << (b & count)).spreads(shift).from(DST, SRC0);
    rule("s_bitcmp0_b" + width).flags(shift, (core, a, b, c) -> ~a >>> (b & count));
    rule("s_bitcmp1_b" + width).flags(shift, (core, a, b, c) -> a >>> (b & count));
  }

  private void defineSearches(int width) {
    define("s_bcnt0_i32_b" + width, a -> width - Long.bitCount(a))
        .spreads(MONOTONE)
        .with(TESTS_RESULT);
    define("s_bcnt1_i32_b" + width, a -> Long.bitCount(a)).spreads(MONOTONE).with(TESTS_RESULT);
    define("s_ff0_i32_b" + width, a -> BitSearch.lowestOne(a ^ Bits.low(width))).spreads(MONOTONE);
    define("s_ff1_i32_b" + width, BitSearch::lowestOne).spreads(MONOTONE);
    define("s_flbit_i32_b" + width, a -> BitSearch.highestOne(a, width)).spreads(MONOTONE);
  }

  private static long select(long ifSet, long ifClear, long scc) {
    return scc != 0 ? ifSet : ifClear;
  }

  private static int fieldWidth(long control) {
    return (int) Math.min(control >>> 16 & 0x7f, Long.SIZE);
  }

  private static long signedField(long shifted, long control) {
    return fieldWidth(control) == 0 ? 0 : Bits.signed(shifted, fieldWidth(control));
  }

  /** Returns the lowest bit of each group of four that has any set. */
  private static long liveQuads(long mask) {
    return (mask | mask >>> 1 | mask >>> 2 | mask >>> 3) & QUAD_BOTTOMS;
  }

  private static long quadMask(long mask) {
    long quads = 0;
    for (long rest = liveQuads(mask); rest != 0; rest &= rest - 1) {
      quads |= 1L << Bits.first(rest) / 4;
    }
    return quads;
  }

  private static long doubled(long bits) {
    long pairs = 0;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      pairs |= 3L << 2 * Bits.first(rest);
    }
    return pairs;
  }
}
