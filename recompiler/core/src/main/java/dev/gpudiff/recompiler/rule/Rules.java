package dev.gpudiff.recompiler.rule;

import java.util.List;
import java.util.stream.Stream;

/** The one list of algebraic rules, in the order in which they are tried. */
public final class Rules {
  public static final List<Rule> ALL =
      Stream.of(ConstantRules.ALL, BitcastRules.ALL, KnownBitsRules.ALL, ZeroTestRules.ALL)
          .flatMap(List::stream)
          .toList();

  private Rules() {}
}
