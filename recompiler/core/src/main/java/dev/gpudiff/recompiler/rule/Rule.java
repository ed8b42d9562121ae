package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * An identity: where the pattern fits and the condition holds, the result has the same value.
 *
 * @param name the switch that it is under; several rules may share one
 */
public record Rule(
    String name,
    Pattern.Apply pattern,
    Predicate<Match> condition,
    BiFunction<Match, Builder, Node> result) {
  /** Returns a rule with no condition. */
  public static Rule rule(
      String name, Pattern.Apply pattern, BiFunction<Match, Builder, Node> result) {
    return new Rule(name, pattern, match -> true, result);
  }

  /** Returns this rule under a condition. */
  public Rule when(Predicate<Match> holds) {
    return new Rule(name, pattern, holds, result);
  }
}
