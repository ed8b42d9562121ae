package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Dim3;
import java.util.List;

/** Reads sizes along x, y and z. */
public final class Sizes {

  private Sizes() {}

  static Dim3 workgroup(Node node) {
    return read(node, Limits.WORKGROUP_LANES, Limits.WORKGROUP_LANES, "lanes in a workgroup");
  }

  /** Reads a count of workgroups. */
  public static Dim3 groups(Node node) {
    return read(node, Limits.GROUPS_ALONG_AN_AXIS, Limits.GROUPS, "workgroups");
  }

  /** Returns the one to three items of a list. */
  static List<Node> axes(Node node) {
    List<Node> axes = node.oneOrMore();
    if (axes.isEmpty() || axes.size() > 3) {
      throw node.error("give one to three numbers, as [x, y, z], not " + axes.size());
    }
    return axes;
  }

  private static Dim3 read(Node node, int mostAlong, int mostInAll, String what) {
    int[] sizes = {1, 1, 1};
    List<Node> axes = axes(node);
    long volume = 1;
    for (int axis = 0; axis < axes.size(); axis++) {
      sizes[axis] = axes.get(axis).integer(1, mostAlong);
      volume *= sizes[axis];
    }
    if (volume > mostInAll) {
      throw node.error("that is " + volume + " " + what + "; the most is " + mostInAll);
    }
    return new Dim3(sizes[0], sizes[1], sizes[2]);
  }
}
