package dev.gpudiff.recompiler.translate.integer;

import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.function.IntFunction;

/** Small functions of dwords that several instructions compute. */
public final class Dwords {
  /** A function of one dword. */
  @FunctionalInterface
  public interface Unary {
    Node apply(Builder ir, Node a);
  }

  /** A function of two dwords. */
  @FunctionalInterface
  public interface Binary {
    Node apply(Builder ir, Node a, Node b);
  }

  /** A function of three dwords. */
  @FunctionalInterface
  public interface Ternary {
    Node apply(Builder ir, Node a, Node b, Node c);
  }

  private Dwords() {}

  /** Returns how many zeros lie above the highest set bit, or -1 if none is set. */
  public static Node leadingZeros(Builder ir, Node a) {
    return fromTop(ir, ir.highestBit(a), 32);
  }

  /** Returns how many bits at the top equal the sign, or -1 if all do. */
  public static Node leadingSigns(Builder ir, Node a) {
    return leadingZeros(ir, ir.xor(a, ir.sar(a, 31)));
  }

  /** Counts a bit's index from the top of a value of 32 or 64 bits; -1 stays. */
  public static Node fromTop(Builder ir, Node index, int bits) {
    return ir.select(ir.ltS(index, 0), index, ir.xor(index, bits - 1));
  }

  /** Returns a dword whose lowest bits are set; the width counts modulo 32. */
  public static Node ones(Builder ir, Node width) {
    return ir.sub(ir.shl(ir.constant(1), width), 1);
  }

  /** Returns {@code width} set bits from {@code offset}, both modulo 32. */
  public static Node fieldMask(Builder ir, Node width, Node offset) {
    return ir.shl(ones(ir, width), offset);
  }

  /** Returns the low halves of two dwords as one. */
  public static Node pack(Builder ir, Node low, Node high) {
    return ir.or(ir.and(low, 0xffff), ir.shl(high, 16));
  }

  /** Returns {@code a - b}, or 0 if that would be negative. */
  public static Node excess(Builder ir, Node a, Node b) {
    return ir.sub(ir.maxU(a, b), b);
  }

  /** Returns whether {@code sum = a + b} overflowed as a signed number. */
  public static Node overflowed(Builder ir, Node a, Node b, Node sum) {
    return ir.ltS(ir.and(ir.xor(a, sum), ir.xor(b, sum)), 0);
  }

  /** Returns the choice that an index names, or the first if it names none. */
  public static Node pick(Builder ir, Node index, int count, IntFunction<Node> choices) {
    if (index.isConstant()) {
      int chosen = index.immediate();
      return choices.apply(chosen >= 0 && chosen < count ? chosen : 0);
    }
    Node value = choices.apply(0);
    for (int choice = 1; choice < count; choice++) {
      if (mayEqual(index, choice)) {
        value = ir.select(ir.eq(index, choice), choices.apply(choice), value);
      }
    }
    return value;
  }

  /**
   * Returns false where constants, and masks by them, rule a value out. An index that may reach all
   * 256 registers makes each of them live, which can take a driver minutes to compile.
   */
  public static boolean mayEqual(Node index, int value) {
    if (index.op() == Op.ADD && index.input(1).isConstant()) {
      return mayEqual(index.input(0), value - index.input(1).immediate());
    }
    return index.isConstant() ? index.is(value) : (value & ~unmasked(index)) == 0;
  }

  private static int unmasked(Node value) {
    return switch (value.op()) {
      case AND -> value.input(1).isConstant() ? value.input(1).immediate() : -1;
      case EXTRACT_U ->
          unmasked(value.input(0)) >>> value.input(1).immediate()
              & Arithmetic.lowMask(value.input(2).immediate());
      default -> -1;
    };
  }
}
