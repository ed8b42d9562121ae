package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.pass.PossibleBits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The nodes that a pattern's names stand for. */
public final class Match {
  private final Map<Pattern, Node> bound = new HashMap<>();
  private final PossibleBits bits;

  private Match(PossibleBits bits) {
    this.bits = bits;
  }

  /** Returns a way in which a node fits a rule's pattern and its condition. */
  public static Optional<Match> find(Rule rule, Node node, PossibleBits bits) {
    if (!hasShape(rule.pattern(), node)) {
      return Optional.empty();
    }
    Match match = new Match(bits);
    return match.bind(rule.pattern(), node, () -> rule.condition().test(match))
        ? Optional.of(match)
        : Optional.empty();
  }

  public Node get(Pattern name) {
    return Objects.requireNonNull(bound.get(name));
  }

  public int value(Pattern.Constant name) {
    return get(name).immediate();
  }

  /** Returns the bits that a value may have. */
  public int possible(Pattern name) {
    return bits.of(get(name));
  }

  /** Turns most nodes away before any name is bound. */
  private static boolean hasShape(Pattern pattern, Node node) {
    if (pattern instanceof Pattern.Apply apply) {
      return node.op() == apply.op()
          && (inputsHaveShape(apply, node, 0)
              || node.op().isCommutative() && inputsHaveShape(apply, node, 1));
    }
    if (pattern instanceof Pattern.Literal literal) {
      return node.is(literal.value());
    }
    return !(pattern instanceof Pattern.Constant constant) || constant.domain().has(node);
  }

  /** Takes 1 to swap two inputs, and else 0. */
  private static boolean inputsHaveShape(Pattern.Apply apply, Node node, int swap) {
    for (int index = 0; index < apply.inputs().size(); index++) {
      if (!hasShape(apply.inputs().get(index), node.input(index ^ swap))) {
        return false;
      }
    }
    return true;
  }

  private boolean bind(Pattern pattern, Node node, BooleanSupplier rest) {
    if (pattern instanceof Pattern.Apply apply) {
      return node.op() == apply.op()
          && (bindAll(apply.inputs(), node.inputs(), rest)
              || node.op().isCommutative()
                  && bindAll(apply.inputs(), List.of(node.input(1), node.input(0)), rest));
    }
    if (!hasShape(pattern, node)) {
      return false;
    }
    if (pattern instanceof Pattern.Literal) {
      return rest.getAsBoolean();
    }
    Node before = bound.putIfAbsent(pattern, node);
    if ((before == null || before == node) && rest.getAsBoolean()) {
      return true;
    }
    if (before == null) {
      bound.remove(pattern);
    }
    return false;
  }

  private boolean bindAll(List<Pattern> patterns, List<Node> nodes, BooleanSupplier rest) {
    return patterns.isEmpty()
        ? rest.getAsBoolean()
        : bind(
            patterns.get(0),
            nodes.get(0),
            () ->
                bindAll(
                    patterns.subList(1, patterns.size()), nodes.subList(1, nodes.size()), rest));
  }
}
