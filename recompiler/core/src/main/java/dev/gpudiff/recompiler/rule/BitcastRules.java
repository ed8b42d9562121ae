package dev.gpudiff.recompiler.rule;

import static dev.gpudiff.recompiler.rule.Pattern.X;
import static dev.gpudiff.recompiler.rule.Pattern.op;
import static dev.gpudiff.recompiler.rule.Rule.rule;

import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.List;

/** Registers are dwords, so float code is full of casts there and back. Each pair cancels. */
public final class BitcastRules {
  public static final String NAME = "bitcast-round-trip";

  private static final Pattern FLOAT = new Pattern.Value("f", Type.F32);

  static final List<Rule> ALL =
      List.of(
          rule(NAME, op(Op.AS_FLOAT, op(Op.AS_BITS, FLOAT)), (m, ir) -> m.get(FLOAT)),
          rule(NAME, op(Op.AS_BITS, op(Op.AS_FLOAT, X)), (m, ir) -> m.get(X)));

  private BitcastRules() {}
}
