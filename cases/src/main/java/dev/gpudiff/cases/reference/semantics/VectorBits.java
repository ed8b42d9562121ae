package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.semantics.Spread.BITWISE;
import static dev.gpudiff.cases.reference.semantics.Spread.MONOTONE;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import java.util.List;

/** Vector moves, logic, shifts and fields. */
final class VectorBits extends Family {
  VectorBits() {
    define("v_mov_b32", a -> a).spreads(BITWISE);
    define("v_cndmask_b32", (a, b, c) -> c != 0 ? b : a).spreads(BITWISE);
    define("v_not_b32", a -> ~a).spreads(BITWISE);
    for (Logic logic : List.of(Logic.AND, Logic.OR, Logic.XOR, Logic.XNOR)) {
      logic.define(rule("v_" + logic + "_b32"));
    }
    define("v_or3_b32", (a, b, c) -> a | b | c).spreads(BITWISE);
    define("v_xor3_b32", (a, b, c) -> a ^ b ^ c).spreads(BITWISE);
    define("v_and_or_b32", (a, b, c) -> (a & b) | c).spreads(BITWISE);
    define("v_bfi_b32", (a, b, c) -> (a & b) | (~a & c)).spreads(BITWISE);
    define("v_bfrev_b32", a -> Integer.reverse((int) a)).spreads(BITWISE);

    for (int width : new int[] {Short.SIZE, Integer.SIZE, Long.SIZE}) {
      int count = width - 1;
      Spread shift = BITWISE.steeredBy(count, 0, 0);
      define("v_lshlrev_b" + width, (a, b) -> b << (a & count)).spreads(shift);
      define("v_lshrrev_b" + width, (a, b) -> b >>> (a & count)).spreads(shift);
      define("v_ashrrev_i" + width, (a, b) -> Bits.signed(b, width) >> (a & count)).spreads(shift);
    }
    for (String shift : List.of("lshlrev_b16", "lshrrev_b16", "ashrrev_i16")) {
      alias("v_" + shift, "v_pk_" + shift);
    }
    define("v_lshl_or_b32", (a, b, c) -> a << (b & 31) | c).spreads(BITWISE.steeredBy(0, 31, 0));
    act("v_alignbit_b32", instruction -> align(instruction, 1));
    act("v_alignbyte_b32", instruction -> align(instruction, Byte.SIZE));
    define("v_perm_b32", VectorBits::permute).spreads(BITWISE.steeredBy(0, 0, -1));

    Spread field = BITWISE.steeredBy(0, 31, 31);
    define("v_bfe_u32", (a, b, c) -> a >>> (b & 31) & Bits.low((int) c & 31)).spreads(field);
    define("v_bfe_i32", VectorBits::signedField).spreads(field);
    define("v_bfm_b32", (a, b) -> Bits.low((int) a & 31) << (b & 31))
        .spreads(BITWISE.steeredBy(31, 31, 0));

    define("v_bcnt_u32_b32", (a, b) -> Long.bitCount(a) + b).spreads(MONOTONE);
    define("v_ffbl_b32", BitSearch::lowestOne).spreads(MONOTONE);
    define("v_ffbh_u32", a -> BitSearch.highestOne(a, Integer.SIZE)).spreads(MONOTONE);
    define("v_ffbh_i32", a -> BitSearch.highestChange(a, Integer.SIZE));
  }

  private static long signedField(long word, long offset, long width) {
    return (width & 31) == 0 ? 0 : Bits.signed((int) word >> (offset & 31), (int) width & 31);
  }

  private static long permute(long high, long low, long selects) {
    long result = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      result |= (selectedByte(high << 32 | low, (int) (selects >>> shift) & 0xff) & 0xff) << shift;
    }
    return result;
  }

  /** Selects 0 to 7 are bytes, 8 to 11 the signs of the shorts, 12 zeros and the rest ones. */
  private static long selectedByte(long bytes, int select) {
    if (select < 8) {
      return bytes >>> Byte.SIZE * select;
    }
    if (select < 12) {
      return (short) (bytes >>> Short.SIZE * (select - 8)) >> 15;
    }
    return select == 12 ? 0 : -1;
  }

  /** {@code op_sel} picks the byte that holds the count, and can move the result up by a half. */
  private static Action align(Instruction instruction, int unit) {
    int selects = instruction.field(Field.OP_SEL);
    int place = Byte.SIZE * (selects & 3);
    int up = Bits.test(selects, 3) ? Source.HALF : 0;
    long count = Integer.SIZE / unit - 1;
    return new Rule()
        .yields((core, a, b, c) -> (a << 32 | b) >>> unit * (c >>> place & count) << up)
        .spreads(BITWISE.steeredBy(0, 0, count << place))
        .bind(instruction);
  }
}
