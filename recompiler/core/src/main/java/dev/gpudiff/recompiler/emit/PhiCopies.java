package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Dominators;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A phi lives in a variable that every predecessor writes, whichever way it then goes. Where a
 * predecessor that the phi's block dominates can go another way, the phi's value could be lost to
 * its later users; those get a copy.
 */
final class PhiCopies {
  private PhiCopies() {}

  static void insert(Graph graph) {
    Dominators dominators = new Dominators(graph);
    Map<Node, Block> homes = new HashMap<>();
    for (Block block : graph.blocks()) {
      if (block.predecessors().stream()
          .anyMatch(from -> from.successors().size() > 1 && dominators.dominates(block, from))) {
        block.phis().forEach(phi -> homes.put(phi, block));
      }
    }
    if (homes.isEmpty()) {
      return;
    }
    Map<Node, Node> copies = new LinkedHashMap<>();
    Map<Block, List<Node>> heads = new HashMap<>();
    BiFunction<Node, Block, Node> seenFrom =
        (value, user) -> {
          Block home = homes.get(value);
          return home == null || home == user
              ? value
              : copies.computeIfAbsent(
                  value,
                  phi ->
                      new Builder(graph, heads.computeIfAbsent(home, key -> new ArrayList<>()), -1)
                          .op(Op.COPY, phi.type(), phi));
        };
    for (Block block : graph.blocks()) {
      for (Node phi : block.phis()) {
        phi.setInputs(
            IntStream.range(0, phi.inputCount())
                .mapToObj(edge -> seenFrom.apply(phi.input(edge), block.predecessors().get(edge)))
                .toList());
      }
      block
          .nodes()
          .forEach(
              node ->
                  node.setInputs(
                      node.inputs().stream().map(input -> seenFrom.apply(input, block)).toList()));
      block.conditions().replaceAll(condition -> seenFrom.apply(condition, block));
    }
    heads.forEach((block, nodes) -> block.nodes().addAll(0, nodes));
  }
}
