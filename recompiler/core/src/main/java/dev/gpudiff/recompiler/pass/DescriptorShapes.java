package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Resolves every {@link Op#SHAPE}. One whose dword is user data becomes a specialization constant;
 * any other, such as that of a descriptor loaded at run time, is just its dword.
 */
public final class DescriptorShapes {
  public static final String SPECIALIZE = "specialize";

  private final List<Integer> userData;
  private final Rewrites rewrites;
  private final Builder entry;
  private final Map<Integer, Node> constants = new HashMap<>();
  private final Map<Integer, Integer> values = new TreeMap<>();

  private DescriptorShapes(Graph graph, List<Integer> userData, Rewrites rewrites) {
    this.userData = userData;
    this.rewrites = rewrites;
    entry = new Builder(graph, graph.blocks().get(0).nodes(), -1);
  }

  /** Returns the constants' values by their ids. None holds a bit of a base address. */
  public static Map<Integer, Integer> run(Graph graph, List<Integer> userData, Rewrites rewrites) {
    DescriptorShapes shapes = new DescriptorShapes(graph, userData, rewrites);
    Rebuild.graph(graph, (node, ir) -> node.op() == Op.SHAPE ? shapes.resolve(node) : node);
    return shapes.values;
  }

  private Node resolve(Node shape) {
    Node dword = shape.input(0);
    int index = dword.immediate();
    if (dword.op() != Op.PARAMETER
        || !constants.containsKey(index) && !rewrites.apply(SPECIALIZE, shape.guestOffset())) {
      return dword;
    }
    values.merge(index, userData.get(index) & shape.immediate(), (some, more) -> some | more);
    return constants.computeIfAbsent(index, id -> entry.numbered(Op.SPECIALIZED, id));
  }
}
