package dev.gpudiff.recompiler.memory;

import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.pass.Rewrites;
import java.util.HashMap;
import java.util.Map;

/** Lets a block's dword loads from just above one address share one look-up in the range table. */
public final class SpanReads {
  public static final String NAME = "span-reads";

  private SpanReads() {}

  /** Returns, for each load that shares a look-up, the first load of its span. */
  static Map<Node, Node> leaders(Graph graph, Rewrites rewrites) {
    Map<Node, Node> leaders = new HashMap<>();
    for (Block block : graph.blocks()) {
      Map<Pair, Node> open = new HashMap<>();
      for (Node load : block.nodes().stream().filter(SpanReads::isDwordLoad).toList()) {
        Pair address = Pair.at(load.inputs(), 0);
        Node leader = open.get(address);
        if (leader != null && reaches(leader, load) && rewrites.apply(NAME, load.guestOffset())) {
          leaders.put(leader, leader);
          leaders.put(load, leader);
        } else {
          open.put(address, load);
        }
      }
    }
    return leaders;
  }

  private static boolean isDwordLoad(Node node) {
    return node.op() == Op.LOAD
        && node.detail(Access.class).space() == Access.Space.MEMORY
        && node.detail(Access.class).size() == 4;
  }

  private static boolean reaches(Node leader, Node load) {
    long distance =
        (long) load.detail(Access.class).displacement()
            - leader.detail(Access.class).displacement();
    return distance >= 0 && distance < RangeTable.SPAN_BYTES;
  }
}
