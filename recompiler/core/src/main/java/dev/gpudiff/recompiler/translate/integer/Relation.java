package dev.gpudiff.recompiler.translate.integer;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import java.util.Locale;

/** What an integer compare tests. */
public enum Relation {
  LT,
  EQ,
  LE,
  GT,
  NE,
  GE;

  /** Returns the name in vector mnemonics. */
  public String vectorName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the name in scalar mnemonics. */
  public String scalarName() {
    return this == NE ? "lg" : vectorName();
  }

  /** Returns whether the relation holds between two dwords. */
  public Node holds(Builder ir, Sign sign, Node a, Node b) {
    return switch (this) {
      case LT -> sign.less(ir, a, b);
      case EQ -> ir.eq(a, b);
      case LE -> sign == Sign.SIGNED ? ir.leS(a, b) : ir.leU(a, b);
      case GT -> LT.holds(ir, sign, b, a);
      case NE -> ir.ne(a, b);
      case GE -> LE.holds(ir, sign, b, a);
    };
  }

  /** Returns whether the relation holds between two 64-bit values. */
  public Node holds(Builder ir, Sign sign, Pair a, Pair b) {
    return switch (this) {
      case LT -> sign.less(ir, a, b);
      case EQ -> ir.pairs().eq(a, b);
      case LE -> ir.not(sign.less(ir, b, a));
      case GT -> sign.less(ir, b, a);
      case NE -> ir.not(ir.pairs().eq(a, b));
      case GE -> ir.not(sign.less(ir, a, b));
    };
  }
}
