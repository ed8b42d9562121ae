package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Evaluator;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.PossibleBits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Straight-line IR over inputs whose possible bits are chosen. */
final class Instance {
  private final List<Node> nodes = new ArrayList<>();
  private final List<Integer> possible = new ArrayList<>();
  private final Builder ir = new Builder(new Graph(), nodes, -1);

  Builder ir() {
    return ir;
  }

  Node input(Type type, int mask) {
    possible.add(type == Type.BOOL ? 1 : mask);
    return ir.node(Op.PARAMETER, type, possible.size() - 1, null, List.of());
  }

  PossibleBits bits() {
    return new PossibleBits(ir.graph(), 32, possible);
  }

  /** Runs the nodes on inputs that have those bits, and describes the first that breaks a claim. */
  Optional<String> refute(Masks masks, Predicate<Evaluator> claim) {
    for (int[] inputs : masks.valuesWithin(possible)) {
      Evaluator evaluator = new Evaluator(ir.graph(), (node, values) -> inputs[node.immediate()]);
      evaluator.run(nodes);
      if (!claim.test(evaluator)) {
        return Optional.of(
            nodes.stream()
                .map(node -> describe(node, evaluator.value(node)))
                .collect(Collectors.joining("; ")));
      }
    }
    return Optional.empty();
  }

  private static String describe(Node node, int value) {
    return "%s = %s%s = 0x%x".formatted(node, node.op(), node.inputs(), value);
  }
}
