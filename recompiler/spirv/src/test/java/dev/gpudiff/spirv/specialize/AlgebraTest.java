package dev.gpudiff.spirv.specialize;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What the specializer computes, and the identities that it applies. */
public class AlgebraTest {
  private static final long X = 7;
  private static final long Y = 8;
  private static final int[] DWORDS = {0, 1, 2, 31, 32, 0xffff, 0x7fff_ffff, 1 << 31, -1};
  private static final int[] BOOLS = {0, 1};

  @DataProvider
  Object[][] values() {
    return new Object[][] {
      {Spv.SpvOpISub, 1, 2, 0, -1},
      {Spv.SpvOpIMul, 0x10001, 0x10000, 0, 0x10000},
      {Spv.SpvOpUDiv, -2, 2, 0, 0x7fff_ffff},
      {Spv.SpvOpShiftLeftLogical, 3, 31, 0, 1 << 31},
      {Spv.SpvOpShiftRightLogical, -1, 31, 0, 1},
      {Spv.SpvOpShiftRightArithmetic, 1 << 31, 31, 0, -1},
      {Spv.SpvOpBitFieldUExtract, 0xabcd_ef12, 20, 12, 0xabc},
      {Spv.SpvOpBitFieldUExtract, -5, 0, 32, -5},
      {Spv.SpvOpBitFieldSExtract, 0x0f80, 4, 8, -8},
      {Spv.SpvOpBitCount, -1, 0, 0, 32},
      {Spv.SpvOpBitReverse, 3, 0, 0, 0xc000_0000},
      {Spv.SpvOpNot, 1, 0, 0, -2},
      {Spv.SpvOpLogicalNot, 1, 0, 0, 0},
      {Spv.SpvOpULessThan, -1, 0, 0, 0},
      {Spv.SpvOpULessThanEqual, 5, 5, 0, 1},
      {Spv.SpvOpSLessThan, -1, 0, 0, 1},
      {Spv.SpvOpSLessThanEqual, 0, -1, 0, 0},
      {Spv.SpvOpSGreaterThan, 0, -1, 0, 1},
      {Algebra.U_MIN, -1, 4, 0, 4},
      {Algebra.U_MAX, -1, 4, 0, -1},
    };
  }

  @Test(dataProvider = "values")
  public void computes(int operation, int a, int b, int c, int wanted) {
    assertThat(compute(operation, a, b, c)).isEqualTo(Term.known(wanted));
  }

  @Test
  public void leavesUndefinedResultsAndFloats() {
    assertThat(
            List.of(
                compute(Spv.SpvOpUDiv, 1, 0, 0),
                compute(Spv.SpvOpShiftLeftLogical, 1, 32, 0),
                compute(Spv.SpvOpBitFieldUExtract, 1, 20, 13),
                compute(Spv.SpvOpFAdd, 1, 1, 0)))
        .containsOnly(Term.NONE);
  }

  /** Every identity is found by trying all opcodes, so a new one needs no row here. */
  @Test
  public void identitiesAgreeWithComputing() {
    int[] operations =
        IntStream.concat(IntStream.range(0, 400), IntStream.of(Algebra.U_MIN, Algebra.U_MAX))
            .toArray();
    long[] terms = {X, Y, Term.ZERO, Term.ONE, Term.ALL_ONES};
    int checked = 0;
    for (int operation : operations) {
      for (int choice = 0; choice < 125; choice++) {
        checked += check(operation, terms[choice % 5], terms[choice / 5 % 5], terms[choice / 25]);
      }
    }
    assertThat(checked).isGreaterThan(1000);
  }

  private static int check(int operation, long a, long b, long c) {
    boolean logical = operation >= Spv.SpvOpLogicalEqual && operation <= Spv.SpvOpLogicalNot;
    long folded = Algebra.fold(operation, a, b, c);
    if (folded == Term.NONE || logical && (a == Term.ALL_ONES || b == Term.ALL_ONES)) {
      return 0;
    }
    for (int x : logical ? BOOLS : DWORDS) {
      for (int y : logical ? BOOLS : DWORDS) {
        assertThat(compute(operation, valueOf(a, x, y), valueOf(b, x, y), valueOf(c, x, y)))
            .as("operation %d of %x, %x, %x", operation, a, b, c)
            .isIn(Term.known(valueOf(folded, x, y)), Term.NONE);
      }
    }
    return 1;
  }

  private static int valueOf(long term, int x, int y) {
    return term == X ? x : term == Y ? y : (int) term;
  }

  private static long compute(int operation, int a, int b, int c) {
    return Algebra.fold(operation, Term.known(a), Term.known(b), Term.known(c));
  }
}
