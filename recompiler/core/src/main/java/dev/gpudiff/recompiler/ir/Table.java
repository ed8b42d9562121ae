package dev.gpudiff.recompiler.ir;

import java.util.List;

/**
 * Code as data: rows that one loop runs, so that the module holds each kind of step once, however
 * long the code is. Steps work on numbered cells. A per-lane value has a cell for each of an
 * invocation's slots, and a per-lane step runs for every slot before the next step starts.
 *
 * <p>A row is a head, the modes of its operands, the operands, and the cells of any results after
 * the first. An operand is a cell's number, or a literal. The last row jumps to itself.
 *
 * @param kinds an example of each step but {@link #JUMP}; the first is kind 1
 * @param start where the rows begin, among those of all the graph's tables
 * @param end where the last row begins, within this table
 * @param stepsInRound how many steps the loop takes before it goes round
 */
public record Table(
    List<Node> kinds, List<Integer> words, int start, int end, int cells, int stepsInRound) {
  /** Goes on at the place in its second operand, unless its first is 0. */
  public static final int JUMP = 0;

  /** The place of a row's first operand. */
  public static final int OPERANDS = 2;

  /** So many operands are read for every step, whether it has them or not. */
  public static final int COMMON_OPERANDS = 3;

  /** An operand's bit in the modes says that it is a literal. This far up, that it is per-lane. */
  public static final int PER_LANE_MODES = 16;

  /** The results of a step that yields a tuple. */
  public static final int TUPLE_PARTS = 4;

  /** The fields of a row's head. */
  public enum Head {
    KIND(0, 12),
    LENGTH(12, 5),
    PER_LANE(17, 1),
    RESULT(18, 14);

    private final int shift;
    private final int width;

    Head(int shift, int width) {
      this.shift = shift;
      this.width = width;
    }

    public int shift() {
      return shift;
    }

    /** Returns the greatest value that it holds. */
    public int mask() {
      return (1 << width) - 1;
    }
  }

  /** Returns a graph's tables, in the order of their rows. */
  public static List<Table> allOf(Graph graph) {
    return graph.nodes().stream()
        .filter(node -> node.op() == Op.RUN_TABLE)
        .map(node -> node.detail(Table.class))
        .toList();
  }

  @Override
  public String toString() {
    return words.size() + " dwords, " + kinds.size() + " kinds, " + cells + " cells";
  }
}
