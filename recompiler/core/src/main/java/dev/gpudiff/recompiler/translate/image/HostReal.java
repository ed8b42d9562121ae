package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;

/** An f32 in the host's own arithmetic, which is precise enough for coordinates and levels. */
record HostReal(Builder ir, Node node) {
  /** Adding this to a small whole number leaves that number in the low bits. */
  private static final float WHOLE = 0x1p23f;

  static HostReal of(Builder ir, float value) {
    return ofBits(ir, ir.constant(Float.floatToRawIntBits(value)));
  }

  static HostReal ofBits(Builder ir, Node bits) {
    return new HostReal(ir, ir.asFloat(bits));
  }

  static HostReal ofInteger(Builder ir, Node signed) {
    return signed.isConstant()
        ? of(ir, signed.immediate())
        : new HostReal(ir, ir.host(HostFloat.FROM_SIGNED, Type.F32, signed));
  }

  Node bits() {
    return node.op() == Op.AS_FLOAT ? node.input(0) : ir.asBits(node);
  }

  HostReal plus(HostReal other) {
    return with(HostFloat.ADD, other);
  }

  HostReal plus(float other) {
    return other == 0 ? this : plus(of(ir, other));
  }

  HostReal minus(HostReal other) {
    return with(HostFloat.SUB, other);
  }

  HostReal times(HostReal other) {
    return with(HostFloat.MUL, other);
  }

  HostReal times(float other) {
    return other == 1 ? this : times(of(ir, other));
  }

  HostReal over(HostReal other) {
    return with(HostFloat.DIV, other);
  }

  HostReal atLeast(HostReal other) {
    return with(HostFloat.MAX, other);
  }

  /** Where the limits cross, it is {@code most}. */
  HostReal clamped(float least, float most) {
    return atLeast(of(ir, least)).with(HostFloat.MIN, of(ir, most));
  }

  HostReal magnitude() {
    return ofBits(ir, ir.and(bits(), Integer.MAX_VALUE));
  }

  HostReal apply(HostFloat function) {
    return new HostReal(ir, ir.host(function, Type.F32, node));
  }

  Node isAbove(float limit) {
    return ir.host(HostFloat.LESS, Type.BOOL, of(ir, limit).node, node);
  }

  /** Returns it as an integer; it must be a whole number from 0 to 2^22. */
  Node toInteger() {
    return ir.sub(plus(WHOLE).bits(), Float.floatToRawIntBits(WHOLE));
  }

  private HostReal with(HostFloat operation, HostReal other) {
    return new HostReal(ir, ir.host(operation, Type.F32, node, other.node));
  }
}
