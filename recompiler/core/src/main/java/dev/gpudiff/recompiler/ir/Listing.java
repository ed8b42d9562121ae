package dev.gpudiff.recompiler.ir;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a graph for people. */
public final class Listing {
  private Listing() {}

  /** Returns the blocks, with the guest offset of each node. Routines appear by name. */
  public static String of(Graph graph) {
    StringBuilder text = new StringBuilder();
    for (Block block : graph.blocks()) {
      text.append(block).append(':');
      text.append(block.predecessors().isEmpty() ? "" : "  ; from " + joined(block.predecessors()))
          .append('\n');
      block.phis().forEach(node -> text.append(line(node)));
      block.nodes().forEach(node -> text.append(line(node)));
      text.append(block.endsInBarrier() ? "  barrier\n" : "");
      List<Node> conditions = block.conditions();
      for (int index = 0; index < block.successors().size(); index++) {
        text.append(
            index < conditions.size() ? "  if " + conditions.get(index) + " goto " : "  goto ");
        text.append(block.successors().get(index)).append('\n');
      }
      text.append(block.successors().isEmpty() ? "  end\n" : "");
    }
    return text.toString();
  }

  private static String line(Node node) {
    boolean numbered =
        EnumSet.of(
                Op.PART,
                Op.PARAMETER,
                Op.SHAPE,
                Op.SPECIALIZED,
                Op.GROUP_ID,
                Op.BALLOT,
                Op.SET_CELL,
                Op.CELL,
                Op.LANE_CELL)
            .contains(node.op());
    String text =
        (node.type() == Type.NONE ? "" : node + " = ")
            + node.op().name().toLowerCase(Locale.ROOT)
            + (numbered ? "." + node.immediate() : "")
            + node.detail().map(detail -> " <" + detail + ">").orElse("")
            + " "
            + joined(node.inputs());
    return node.guestOffset() < 0
        ? "  " + text.strip() + "\n"
        : String.format(Locale.ROOT, "  %-56s ; +0x%x\n", text, node.guestOffset());
  }

  private static String joined(List<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(", "));
  }
}
