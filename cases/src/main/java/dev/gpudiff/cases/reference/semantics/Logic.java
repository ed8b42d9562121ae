package dev.gpudiff.cases.reference.semantics;

import java.util.List;
import java.util.Locale;
import java.util.function.LongBinaryOperator;

/** The bitwise functions of two sources, as mnemonics spell them. */
enum Logic {
  AND((a, b) -> a & b, Rule.Property.WITHIN_FIRST, Rule.Property.WITHIN_SECOND),
  OR((a, b) -> a | b),
  XOR((a, b) -> a ^ b, Rule.Property.CANCELS),
  NAND((a, b) -> ~(a & b)),
  NOR((a, b) -> ~(a | b)),
  XNOR((a, b) -> ~(a ^ b), Rule.Property.CANCELS),
  ANDN1((a, b) -> ~a & b, Rule.Property.WITHIN_SECOND),
  ANDN2((a, b) -> a & ~b, Rule.Property.WITHIN_FIRST, Rule.Property.CANCELS),
  ORN1((a, b) -> ~a | b),
  ORN2((a, b) -> a | ~b, Rule.Property.CANCELS);

  private final Operation operation;
  private final List<Rule.Property> properties;

  Logic(LongBinaryOperator operator, Rule.Property... properties) {
    this.operation = (core, a, b, c) -> operator.applyAsLong(a, b);
    this.properties = List.of(properties);
  }

  /** Gives a rule this function. */
  Rule define(Rule rule) {
    properties.forEach(rule::with);
    return rule.yields(operation).spreads(Spread.BITWISE);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
