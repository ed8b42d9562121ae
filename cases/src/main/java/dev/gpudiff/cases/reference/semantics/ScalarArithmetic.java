package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.semantics.IntegerType.I32;
import static dev.gpudiff.cases.reference.semantics.IntegerType.U32;
import static dev.gpudiff.cases.reference.semantics.Operation.bit;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SCC;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SIGNED_IMMEDIATE;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SRC0;
import static dev.gpudiff.cases.reference.semantics.Rule.Input.SRC1;
import static dev.gpudiff.cases.reference.semantics.Rule.Property.CANCELS;
import static dev.gpudiff.cases.reference.semantics.Rule.Property.TESTS_RESULT;
import static dev.gpudiff.cases.reference.semantics.Spread.EVERYWHERE;
import static dev.gpudiff.cases.reference.semantics.Spread.MONOTONE;
import static dev.gpudiff.cases.reference.semantics.Spread.UPWARD;

import java.util.List;

/** Scalar sums, products and extremes. */
final class ScalarArithmetic extends Family {
  ScalarArithmetic() {
    carrying("s_add_u32", (core, a, b, c) -> a + b);
    carrying("s_sub_u32", (core, a, b, c) -> a - b).with(CANCELS);
    carrying("s_addc_u32", (core, a, b, c) -> a + b + c).from(SRC0, SRC1, SCC);
    carrying("s_subb_u32", (core, a, b, c) -> a - b - c).from(SRC0, SRC1, SCC);
    for (int count = 1; count <= 4; count++) {
      int shift = count;
      carrying("s_lshl" + shift + "_add_u32", (core, a, b, c) -> (a << shift) + b);
    }
    overflowing("s_add_i32", (core, a, b, c) -> I32.of(a) + I32.of(b));
    overflowing("s_sub_i32", (core, a, b, c) -> I32.of(a) - I32.of(b)).with(CANCELS);
    overflowing("s_addk_i32", (core, a, b, c) -> I32.of(a) + I32.of(b))
        .from(SRC0, SIGNED_IMMEDIATE);

    define("s_mul_i32", (a, b) -> a * b).spreads(UPWARD);
    define("s_mulk_i32", (a, b) -> a * b).spreads(UPWARD).from(SRC0, SIGNED_IMMEDIATE);
    define("s_mul_hi_u32", (a, b) -> a * b >>> 32).spreads(MONOTONE);
    define("s_mul_hi_i32", (a, b) -> I32.of(a) * I32.of(b) >> 32).spreads(I32.ordered());
    define("s_abs_i32", a -> Math.abs((int) a)).with(TESTS_RESULT);
    define("s_absdiff_i32", (a, b) -> Math.abs((int) (a - b))).with(TESTS_RESULT);

    for (IntegerType type : List.of(I32, U32)) {
      define("s_min_" + type, (a, b) -> type.min(a, b))
          .spreads(type.ordered())
          .flags(type.ordered(), (core, a, b, c) -> bit(type.compare(a, b) < 0));
      define("s_max_" + type, (a, b) -> type.max(a, b))
          .spreads(type.ordered())
          .flags(
              type.ordered(),
              (core, a, b, c) ->
                  a == b ? core.either(Dispute.MAX_TIE, 0, 1) : bit(type.compare(a, b) > 0));
    }
  }

  private Rule carrying(String mnemonic, Operation exact) {
    return define(mnemonic, exact)
        .spreads(UPWARD)
        .flags(MONOTONE, (core, a, b, c) -> bit(exact.apply(core, a, b, c) >>> 32 != 0));
  }

  private Rule overflowing(String mnemonic, Operation exact) {
    return define(mnemonic, exact)
        .spreads(UPWARD)
        .flags(
            EVERYWHERE,
            (core, a, b, c) -> {
              long sum = exact.apply(core, a, b, c);
              return bit(sum != (int) sum);
            });
  }
}
