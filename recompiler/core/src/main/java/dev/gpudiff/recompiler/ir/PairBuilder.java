package dev.gpudiff.recompiler.ir;

import java.util.function.BinaryOperator;

/** Builds 64-bit operations from 32-bit ones. Shift counts are taken modulo 64. */
public final class PairBuilder {
  private final Builder ir;

  PairBuilder(Builder ir) {
    this.ir = ir;
  }

  public Pair constant(long value) {
    return new Pair(ir.constant((int) value), ir.constant((int) (value >>> 32)));
  }

  public Pair zeroExtend(Node a) {
    return new Pair(a, ir.constant(0));
  }

  public Pair signExtend(Node a) {
    return new Pair(a, ir.sar(a, 31));
  }

  public Pair add(Pair a, Pair b) {
    Node low = ir.add(a.low(), b.low());
    return new Pair(low, ir.add(ir.add(a.high(), b.high()), ir.bit(ir.ltU(low, a.low()))));
  }

  public Pair add(Pair a, long b) {
    return b == 0 ? a : add(a, constant(b));
  }

  public Pair sub(Pair a, Pair b) {
    Node borrow = ir.bit(ir.ltU(a.low(), b.low()));
    return new Pair(ir.sub(a.low(), b.low()), ir.sub(ir.sub(a.high(), b.high()), borrow));
  }

  public Pair mulU(Node a, Node b) {
    return new Pair(ir.mul(a, b), ir.mulHighU(a, b));
  }

  public Pair mulS(Node a, Node b) {
    return new Pair(ir.mul(a, b), ir.mulHighS(a, b));
  }

  public Pair and(Pair a, Pair b) {
    return halves(a, b, ir::and);
  }

  public Pair or(Pair a, Pair b) {
    return halves(a, b, ir::or);
  }

  public Pair xor(Pair a, Pair b) {
    return halves(a, b, ir::xor);
  }

  public Pair not(Pair a) {
    return new Pair(ir.not(a.low()), ir.not(a.high()));
  }

  public Pair select(Node condition, Pair a, Pair b) {
    return halves(a, b, (x, y) -> ir.select(condition, x, y));
  }

  public Pair shl(Pair a, Node count) {
    Node low = ir.shl(a.low(), count);
    Node high = ir.or(ir.shl(a.high(), count), ir.shr(ir.shr(a.low(), 1), ir.folding().not(count)));
    return select(ir.folding().test(count, 32), new Pair(ir.constant(0), low), new Pair(low, high));
  }

  public Pair shr(Pair a, Node count) {
    return shiftRight(a, count, ir.shr(a.high(), count), ir.constant(0));
  }

  public Pair sar(Pair a, Node count) {
    return shiftRight(a, count, ir.sar(a.high(), count), ir.sar(a.high(), 31));
  }

  /** Returns the dword of a pair that starts {@code count} bits up, modulo 32. */
  public Node funnel(Pair a, Node count) {
    return ir.or(ir.shr(a.low(), count), ir.shl(ir.shl(a.high(), 1), ir.folding().not(count)));
  }

  public Node eq(Pair a, Pair b) {
    return ir.and(ir.eq(a.low(), b.low()), ir.eq(a.high(), b.high()));
  }

  public Node ltU(Pair a, Pair b) {
    return less(a, b, ir.ltU(a.high(), b.high()));
  }

  public Node ltS(Pair a, Pair b) {
    return less(a, b, ir.ltS(a.high(), b.high()));
  }

  /** Returns the index of the lowest set bit, or -1. */
  public Node lowestBit(Pair a) {
    return ir.minU(ir.lowestBit(a.low()), ir.or(ir.lowestBit(a.high()), 32));
  }

  /** Returns the index of the highest set bit, or -1. */
  public Node highestBit(Pair a) {
    return ir.maxS(ir.highestBit(a.low()), ir.or(ir.highestBit(a.high()), 32));
  }

  private Pair shiftRight(Pair a, Node count, Node high, Node fill) {
    return select(
        ir.folding().test(count, 32), new Pair(high, fill), new Pair(funnel(a, count), high));
  }

  private Node less(Pair a, Pair b, Node highIsLess) {
    return ir.select(ir.eq(a.high(), b.high()), ir.ltU(a.low(), b.low()), highIsLess);
  }

  private static Pair halves(Pair a, Pair b, BinaryOperator<Node> operation) {
    return new Pair(operation.apply(a.low(), b.low()), operation.apply(a.high(), b.high()));
  }
}
