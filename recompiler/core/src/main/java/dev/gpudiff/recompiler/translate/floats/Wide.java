package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * An unsigned integer of one or more dwords, lowest first. Arithmetic wraps, and both operands have
 * the same size. A shift count must be less than {@link #bits}.
 *
 * <p>A <em>sticky</em> operation sets the lowest bit of its result if it drops any set bit, which
 * is all that rounding needs to know of them.
 */
record Wide(Builder ir, List<Node> dwords) {
  static Wide of(Builder ir, Node... dwords) {
    return new Wide(ir, List.of(dwords));
  }

  static Wide constant(Builder ir, int size, BigInteger value) {
    return generate(ir, size, index -> ir.constant(value.shiftRight(32 * index).intValue()));
  }

  /** Returns a constant of this size. */
  Wide constant(long value) {
    return constant(ir, size(), BigInteger.valueOf(value));
  }

  int size() {
    return dwords.size();
  }

  int bits() {
    return 32 * size();
  }

  Node low() {
    return dword(0);
  }

  Node high() {
    return dword(size() - 1);
  }

  Wide withHigh(Node high) {
    return map(index -> index == size() - 1 ? high : dword(index));
  }

  /** Adds or drops dwords at the high end. */
  Wide resized(int size) {
    return generate(ir, size, this::dword);
  }

  /** Adds or drops dwords at the low end. */
  Wide top(int size) {
    return generate(ir, size, index -> dword(index + size() - size));
  }

  Wide topSticky(int size) {
    return size >= size() ? top(size) : top(size).sticking(resized(size() - size).union());
  }

  Wide and(Wide other) {
    return map(index -> ir.and(dword(index), other.dword(index)));
  }

  Wide and(long mask) {
    return and(constant(mask));
  }

  Wide or(Wide other) {
    return map(index -> ir.or(dword(index), other.dword(index)));
  }

  Wide or(long mask) {
    return or(constant(mask));
  }

  /** Flips the same bits in every dword. */
  Wide flipped(Node mask) {
    return map(index -> ir.xor(dword(index), mask));
  }

  Wide plus(Wide other) {
    List<Node> sum = new ArrayList<>();
    Node carry = ir.constant(0);
    for (int index = 0; index < size(); index++) {
      Node partial = ir.add(dword(index), other.dword(index));
      Node total = ir.add(partial, carry);
      sum.add(total);
      carry = ir.bit(ir.or(below(partial, other.dword(index)), below(total, carry)));
    }
    return new Wide(ir, sum);
  }

  Wide plus(Node dword) {
    return plus(of(ir, dword).resized(size()));
  }

  Wide plus(long value) {
    return plus(constant(value));
  }

  Wide minus(Wide other) {
    List<Node> difference = new ArrayList<>();
    Node borrow = ir.constant(0);
    for (int index = 0; index < size(); index++) {
      Node partial = ir.sub(dword(index), other.dword(index));
      difference.add(ir.sub(partial, borrow));
      borrow = ir.bit(ir.or(below(dword(index), other.dword(index)), below(partial, borrow)));
    }
    return new Wide(ir, difference);
  }

  Wide negatedIf(Node condition) {
    return unless(condition, constant(0).minus(this));
  }

  /** Returns the lowest {@code size} dwords of the product; the factors may differ in size. */
  Wide times(Wide other, int size) {
    Wide product = constant(ir, size, BigInteger.ZERO);
    for (int row = 0; row < size(); row++) {
      // The products of every second dword do not overlap, so they need no adding.
      for (int first = 0; first < 2; first++) {
        List<Node> products = new ArrayList<>();
        for (int column = first; column < other.size(); column += 2) {
          products.addAll(ir.pairs().mulU(dword(row), other.dword(column)).dwords());
        }
        product = product.plus(new Wide(ir, products).resized(size).shl(32 * (row + first)));
      }
    }
    return product;
  }

  /** Returns the high half of the product. */
  Wide timesHigh(Wide other) {
    return times(other, 2 * size()).top(size());
  }

  Wide shl(int count) {
    return shr(-count);
  }

  /** Shifts by any constant; a negative one shifts left. */
  Wide shr(int count) {
    int whole = Math.floorDiv(count, 32);
    int part = Math.floorMod(count, 32);
    return map(
        index ->
            part == 0
                ? dword(index + whole)
                : ir.or(
                    ir.shr(dword(index + whole), part),
                    ir.shl(dword(index + whole + 1), 32 - part)));
  }

  Wide shl(Node count) {
    return shifted(count, true);
  }

  Wide shr(Node count) {
    return shifted(count, false);
  }

  /** Shifts by any unsigned count. The highest bit must be clear. */
  Wide shrSticky(Node distance) {
    Node count = ir.minU(distance, bits() - 1);
    Wide moved = this;
    Node lost = ir.constant(0);
    for (int step = Integer.highestOneBit(size() - 1); step > 0; step /= 2) {
      Node moves = ir.test(count, 32 * step);
      lost = ir.or(lost, ir.orZero(moves, moved.resized(step).union()));
      moved = moved.unless(moves, moved.shr(32 * step));
    }
    return shr(count).sticking(ir.or(lost, spill(Op.SHL, moved.low(), withinDword(count))));
  }

  /** Returns the index of the highest set bit, or -1. */
  Node highestBit() {
    Node highest = ir.highestBit(low());
    for (int index = 1; index < size(); index++) {
      highest = ir.maxS(highest, ir.or(ir.highestBit(dword(index)), 32 * index));
    }
    return highest;
  }

  Node isZero() {
    return ir.eq(union(), 0);
  }

  Node isNonZero() {
    return ir.ne(union(), 0);
  }

  /** Returns whether the highest bit is set. */
  Node isNegative() {
    return ir.ltS(high(), 0);
  }

  Node isEqual(Wide other) {
    Node equal = ir.bool(true);
    for (int index = 0; index < size(); index++) {
      equal = ir.and(equal, ir.eq(dword(index), other.dword(index)));
    }
    return equal;
  }

  Node isBelow(Wide other) {
    Node below = ir.bool(false);
    for (int index = 0; index < size(); index++) {
      Node here = below(dword(index), other.dword(index));
      below = below.is(0) ? here : ir.select(ir.eq(dword(index), other.dword(index)), below, here);
    }
    return below;
  }

  Node isBelow(long value) {
    return isBelow(constant(value));
  }

  Node isAbove(long value) {
    return constant(value).isBelow(this);
  }

  Wide min(Wide other) {
    return size() == 1 ? of(ir, ir.minU(low(), other.low())) : other.unless(isBelow(other), this);
  }

  Wide max(Wide other) {
    return size() == 1 ? of(ir, ir.maxU(low(), other.low())) : unless(isBelow(other), other);
  }

  /** Returns this, or the other where the condition holds. */
  Wide unless(Node condition, Wide other) {
    return map(index -> ir.select(condition, other.dword(index), dword(index)));
  }

  Wide unless(Node condition, long value) {
    return unless(condition, constant(value));
  }

  private Node dword(int index) {
    return index >= 0 && index < size() ? dwords.get(index) : ir.constant(0);
  }

  private Node union() {
    return dwords.stream().reduce(ir::or).orElseThrow();
  }

  private Wide sticking(Node lost) {
    return or(of(ir, ir.minU(lost, 1)).resized(size()));
  }

  private Node below(Node a, Node b) {
    return b.is(0) || a == b ? ir.bool(false) : ir.ltU(a, b);
  }

  private Wide shifted(Node count, boolean left) {
    int direction = left ? -1 : 1;
    Wide moved = this;
    for (int step = Integer.highestOneBit(size() - 1); step > 0; step /= 2) {
      moved = moved.unless(ir.test(count, 32 * step), moved.shr(32 * step * direction));
    }
    Node part = withinDword(count);
    IntFunction<Node> dword = moved::dword;
    return map(
        index ->
            ir.or(
                shift(left ? Op.SHL : Op.SHR, dword.apply(index), part),
                spill(left ? Op.SHR : Op.SHL, dword.apply(index + direction), part)));
  }

  private Node withinDword(Node count) {
    return size() == 1 ? count : ir.and(count, 31);
  }

  /** Shifts by a count that is known to be below 32, and so needs no mask. */
  private Node shift(Op direction, Node dword, Node count) {
    return dword.is(0) ? dword : ir.op(direction, Type.U32, dword, count);
  }

  /** Shifts by 32 less the count, in two steps, as a shift by 32 is undefined. */
  private Node spill(Op direction, Node dword, Node count) {
    return shift(direction, shift(direction, dword, ir.constant(1)), ir.xor(count, 31));
  }

  private Wide map(IntFunction<Node> dword) {
    return generate(ir, size(), dword);
  }

  private static Wide generate(Builder ir, int size, IntFunction<Node> dword) {
    return new Wide(ir, IntStream.range(0, size).mapToObj(dword).toList());
  }
}
