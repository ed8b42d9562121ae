package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;

import dev.gpudiff.isa.Operand;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Sums, products, the steps of a division, and the minimum and maximum. */
final class ArithmeticOpcodes {
  /** The most negative finite f32. */
  private static final long LOWEST = 0xff7f_ffffL;

  private ArithmeticOpcodes() {}

  static void addTo(FloatTable table) {
    for (FloatFormat format : FloatFormat.values()) {
      basic(table, add(format));
      basic(table, multiply(format));
      table.alias(fma(format), "fma");
      table.alias(min(format), "min");
      table.alias(max(format), "max");
      table.real(
          "div_fixup", format, in -> Division.fixup(in.mode(), in.raw(0), in.real(1), in.real(2)));
    }
    for (FloatFormat format : List.of(F16, F32)) {
      basic(table, new Operation("sub", format, in -> sum(in, in.real(0), in.real(1).negated())));
      basic(
          table, new Operation("subrev", format, in -> sum(in, in.real(0).negated(), in.real(1))));
      table.alias(fma(format), "fmac", "fmaak", "fmamk");
      table.alias(
          picking("min3", format, in -> Order.min3(in.mode(), in.real(0), in.real(1), in.real(2))),
          "min3");
      table.alias(
          picking("max3", format, in -> Order.max3(in.mode(), in.real(0), in.real(1), in.real(2))),
          "max3");
      table.alias(
          picking("med3", format, in -> Order.med3(in.mode(), in.real(0), in.real(1), in.real(2))),
          "med3");
    }
    for (FloatFormat format : List.of(F32, F64)) {
      table.define(format.mnemonic("div_scale"), site -> divScale(site, format));
      table.value(format.mnemonic("div_fmas"), site -> divFmas(site, format));
    }
    table.alias(
        table.real("mad", F32, in -> mad(in, in.raw(0).flushed(), in.raw(1).flushed())),
        "mac",
        "madak",
        "madmk");
    table.alias(table.real("mad_legacy", F32, ArithmeticOpcodes::legacyMad), "mac_legacy");
    table.alias(table.real("fma_legacy", F32, ArithmeticOpcodes::legacyFma), "fmac_legacy");
    table.real("mul_legacy", F32, ArithmeticOpcodes::legacyProduct);
    table.real("mullit", F32, ArithmeticOpcodes::mullit);
  }

  static Operation add(FloatFormat format) {
    return new Operation("add", format, in -> sum(in, in.real(0), in.real(1)));
  }

  static Operation multiply(FloatFormat format) {
    return new Operation(
        "mul", format, in -> in.multiply(in.mode(), in.real(0), in.real(1)).bits());
  }

  static Operation fma(FloatFormat format) {
    return new Operation(
        "fma", format, in -> in.fma(in.mode(), in.real(0), in.real(1), in.real(2)).bits());
  }

  static Operation min(FloatFormat format) {
    return picking("min", format, in -> Order.min(in.mode(), in.real(0), in.real(1)));
  }

  static Operation max(FloatFormat format) {
    return picking("max", format, in -> Order.max(in.mode(), in.real(0), in.real(1)));
  }

  private static void basic(FloatTable table, Operation operation) {
    table.value(
        operation.format().mnemonic(operation.name()), site -> site.callOnFloats(operation));
  }

  private static Operation picking(String name, FloatFormat format, Function<Sources, Real> pick) {
    return new Operation(name, format, in -> pick.apply(in).bits());
  }

  private static Wide sum(Sources in, Real a, Real b) {
    return in.add(in.mode(), a, b).bits();
  }

  private static Real mad(Sources in, Real a, Real b) {
    Mode mode = in.mode().flushing();
    return in.add(mode, in.multiply(mode, a, b).flushed(), in.raw(2).flushed());
  }

  private static Real legacyMad(Sources in) {
    Real a = in.raw(0).flushed();
    Real b = in.raw(1).flushed();
    return mad(in, legacyFactor(a, b), legacyFactor(b, a));
  }

  private static Real legacyFma(Sources in) {
    Real a = in.real(0);
    Real b = in.real(1);
    return in.fma(in.mode(), legacyFactor(a, b), legacyFactor(b, a), in.real(2));
  }

  private static Real legacyProduct(Sources in) {
    return in.multiply(in.mode(), in.real(0), in.real(1))
        .unless(Products.hasZero(in.real(0), in.real(1)), 0);
  }

  private static Real legacyFactor(Real factor, Real other) {
    return factor.unless(Products.hasZero(factor, other), 0);
  }

  private static Real mullit(Sources in) {
    Real lowest = in.raw(0).constant(LOWEST);
    Node isLit =
        in.ir().and(Order.isLess(lowest, in.real(1)), Order.isLess(lowest.constant(0), in.real(2)));
    return lowest.unless(isLit, legacyProduct(in));
  }

  private static void divScale(FloatSite site, FloatFormat format) {
    Formula formula =
        in -> {
          Division.Scaled scaled = Division.scale(in.mode(), in.real(0), in.real(1), in.real(2));
          return scaled
              .value()
              .bits()
              .resized(format.dwords() + 1)
              .withHigh(in.ir().bit(scaled.mask()));
        };
    Wide valueAndMask = site.call(new Operation("div_scale", format, formula));
    site.result(valueAndMask.resized(format.dwords()));
    site.vector().maskResult(site.ir().ne(valueAndMask.high(), 0));
  }

  private static Wide divFmas(FloatSite site, FloatFormat format) {
    Builder ir = site.ir();
    List<Wide> sources = new ArrayList<>(site.sources());
    List<Node> vcc = site.vector().site().mask(Operand.Sgpr.VCC_LO);
    sources.add(Wide.of(ir, ir.node(Op.LANE_BIT, Type.BOOL, 0, null, vcc)));
    Formula formula =
        in -> Division.fmas(in.mode(), in.raw(0), in.raw(1), in.raw(2), in.dword(3)).bits();
    return site.call(new Operation("div_fmas", format, formula), sources);
  }
}
