package dev.gpudiff.recompiler.translate.integer;

import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;

/** How an instruction reads its integers, with the operations that depend on that. */
public enum Sign {
  UNSIGNED,
  SIGNED;

  /** Returns the type as mnemonics spell it, such as {@code u32}. */
  public String type(int bits) {
    return (this == SIGNED ? "i" : "u") + bits;
  }

  public Node field(Builder ir, Node a, int offset, int width) {
    return this == SIGNED ? ir.extractS(a, offset, width) : ir.extractU(a, offset, width);
  }

  /** Returns a field of 0 to 32 bits. The offset counts modulo 32, and the dword is extended. */
  public Node field(Builder ir, Node a, Node offset, Node width) {
    if (offset.isConstant() && width.isConstant()) {
      int start = offset.immediate() & 31;
      return field(ir, a, start, Math.min(width.immediate(), 32 - start));
    }
    Builder folding = ir.folding();
    Node spare = folding.sub(ir.constant(32), width);
    Node atTop = ir.shl(shiftRight(ir, a, offset), spare);
    return ir.orZero(folding.ne(width, 0), shiftRight(ir, atTop, spare));
  }

  /** Extends a value whose bits from {@code bits} upward are clear. */
  public Node extend(Builder ir, Node a, int bits) {
    return this == SIGNED ? ir.extractS(a, 0, bits) : a;
  }

  public Pair widen(Builder ir, Node a) {
    return this == SIGNED ? ir.pairs().signExtend(a) : ir.pairs().zeroExtend(a);
  }

  public Node shiftRight(Builder ir, Node a, Node count) {
    return this == SIGNED ? ir.sar(a, count) : ir.shr(a, count);
  }

  public Pair shiftRight(Builder ir, Pair a, Node count) {
    return this == SIGNED ? ir.pairs().sar(a, count) : ir.pairs().shr(a, count);
  }

  public Pair multiply(Builder ir, Node a, Node b) {
    return this == SIGNED ? ir.pairs().mulS(a, b) : ir.pairs().mulU(a, b);
  }

  public Node less(Builder ir, Node a, Node b) {
    return this == SIGNED ? ir.ltS(a, b) : ir.ltU(a, b);
  }

  public Node less(Builder ir, Pair a, Pair b) {
    return this == SIGNED ? ir.pairs().ltS(a, b) : ir.pairs().ltU(a, b);
  }

  public Node min(Builder ir, Node a, Node b) {
    return this == SIGNED ? ir.minS(a, b) : ir.minU(a, b);
  }

  public Node max(Builder ir, Node a, Node b) {
    return this == SIGNED ? ir.maxS(a, b) : ir.maxU(a, b);
  }

  public Node median(Builder ir, Node a, Node b, Node c) {
    return max(ir, min(ir, a, b), min(ir, max(ir, a, b), c));
  }

  /** Returns the nearest value that fits fewer than 32 bits. */
  public Node saturate(Builder ir, Node a, int bits) {
    return this == SIGNED
        ? ir.minS(ir.maxS(a, -1 << bits - 1), Arithmetic.lowMask(bits - 1))
        : ir.minU(a, Arithmetic.lowMask(bits));
  }

  /** Returns the dword that is nearest to a signed 64-bit value. */
  public Node saturate(Builder ir, Pair exact) {
    Node fits = ir.eq(exact.high(), widen(ir, exact.low()).high());
    Node limit = ir.xor(ir.sar(exact.high(), 31), this == SIGNED ? Integer.MAX_VALUE : -1);
    return ir.select(fits, exact.low(), limit);
  }
}
