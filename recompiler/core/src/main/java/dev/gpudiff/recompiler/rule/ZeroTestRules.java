package dev.gpudiff.recompiler.rule;

import static dev.gpudiff.recompiler.rule.Pattern.X;
import static dev.gpudiff.recompiler.rule.Pattern.Y;
import static dev.gpudiff.recompiler.rule.Pattern.op;
import static dev.gpudiff.recompiler.rule.Rule.rule;

import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.List;

/** A driver may miscompile joined tests of a lane mask's two halves, so their OR is tested once. */
public final class ZeroTestRules {
  public static final String NAME = "joined-zero-tests";

  private static final Pattern ZERO = new Pattern.Literal(0);

  static final List<Rule> ALL = List.of(joined(Op.BOOL_AND, Op.EQ), joined(Op.BOOL_OR, Op.NE));

  private ZeroTestRules() {}

  private static Rule joined(Op join, Op test) {
    return rule(
        NAME,
        op(join, op(test, X, ZERO), op(test, Y, ZERO)),
        (m, ir) -> ir.op(test, Type.BOOL, ir.or(m.get(X), m.get(Y)), ir.constant(0)));
  }
}
