package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.pass.PossibleBits;
import dev.gpudiff.recompiler.pass.Rebuild;
import dev.gpudiff.recompiler.pass.Rewrites;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Applies rules to each node in turn, and again to what they make of it, until none fits. */
public final class Simplifier {
  public static final String KEEP_MULTIPLY_FACTORS = "keep-multiply-factors";

  private final Map<Op, List<Rule>> rules;
  private final Rewrites rewrites;
  private final PossibleBits bits;
  private final Set<Node> factors = new HashSet<>();

  private Simplifier(Graph graph, int waveSize, List<Rule> rules, Rewrites rewrites) {
    this.rules = rules.stream().collect(Collectors.groupingBy(rule -> rule.pattern().op()));
    this.rewrites = rewrites;
    bits = new PossibleBits(graph, waveSize, List.of());
    graph.nodes().stream()
        .filter(node -> node.op() == Op.MUL)
        .forEach(node -> factors.addAll(node.inputs()));
  }

  /** Applies those of the rules that are switched on. */
  public static void run(Graph graph, int waveSize, List<Rule> rules, Rewrites rewrites) {
    Rebuild.graph(graph, new Simplifier(graph, waveSize, rules, rewrites)::simplify);
  }

  private Node simplify(Node node, Builder ir) {
    int firstNew = ir.graph().nodeCount();
    boolean isFactor = factors.contains(node);
    Node current = node;
    Node next = rewrite(current, isFactor, ir);
    while (next != current) {
      current = next;
      // An older node has had its turn.
      next = current.id() >= firstNew ? rewrite(current, isFactor, ir) : current;
    }
    return current;
  }

  private Node rewrite(Node node, boolean isFactor, Builder ir) {
    for (Rule rule : rules.getOrDefault(node.op(), List.of())) {
      Optional<Match> match = Match.find(rule, node, bits);
      // Asking for the switch last leaves the module independent of the rules that never fit.
      if (match.isPresent()
          && rewrites.isOn(rule.name())
          && !(isFactor && spares(rule, node))
          && rewrites.apply(rule.name(), node.guestOffset())) {
        return rule.result().apply(match.get(), ir);
      }
    }
    return node;
  }

  /**
   * A factor's extract may look idle, yet be what hides its range from a driver that miscompiles
   * narrow multiplies.
   */
  private boolean spares(Rule rule, Node factor) {
    return rule.name().equals(KnownBitsRules.WHOLE_EXTRACT)
        && rewrites.apply(KEEP_MULTIPLY_FACTORS, factor.guestOffset());
  }
}
