package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which bits a dword can ever have set. Rewrites keep values, so the answers outlive them. */
public final class PossibleBits {
  private final List<Integer> parameters;
  private final int waveSize;
  private final BitSet known = new BitSet();

  /** By the node's id. */
  private int[] bits;

  /**
   * Analyses a graph.
   *
   * @param parameters the values of the first parameters, where the module may depend on them
   */
  public PossibleBits(Graph graph, int waveSize, List<Integer> parameters) {
    this.parameters = parameters;
    this.waveSize = waveSize;
    List<Node> nodes = graph.nodes();
    bits = new int[graph.nodeCount()];
    nodes.forEach(node -> put(node, 0));
    for (boolean grown = true; grown; ) {
      grown = false;
      for (Node node : nodes) {
        int before = of(node);
        int now = before | compute(node);
        if (now != before) {
          // A loop counter would otherwise gain one bit a round.
          put(
              node,
              node.op() == Op.PHI && before != 0
                  ? now | -Integer.lowestOneBit(now & ~before)
                  : now);
          grown = true;
        }
      }
    }
  }

  /** Returns a mask of the bits that may be set. */
  public int of(Node node) {
    if (!known.get(node.id())) {
      put(node, compute(node));
    }
    return bits[node.id()];
  }

  private void put(Node node, int possible) {
    if (node.id() >= bits.length) {
      bits = Arrays.copyOf(bits, 2 * node.id() + 1);
    }
    bits[node.id()] = possible;
    known.set(node.id());
  }

  private int compute(Node node) {
    int a = node.op() != Op.PHI && node.inputCount() > 0 ? of(node.input(0)) : 0;
    int b = node.op() != Op.PHI && node.inputCount() > 1 ? of(node.input(1)) : 0;
    return switch (node.op()) {
      case CONSTANT -> node.immediate();
      case PARAMETER, SPECIALIZED ->
          node.immediate() < parameters.size() ? parameters.get(node.immediate()) : -1;
      case PHI -> node.inputs().stream().mapToInt(this::of).reduce(0, (x, y) -> x | y);
      case COPY, READ_LANE, SHUFFLE -> a;
      case LANE_ID -> waveSize - 1;
      case WAVE_ID -> 31;
      case AND -> a & b;
      case OR, XOR, MIN_S, MAX_S, MAX_U, MIN_U -> a | b;
      case SELECT -> b | of(node.input(2));
      case ADD -> (a & b) == 0 ? a | b : upTo(unsigned(a) + unsigned(b)) & from(a | b);
      case SUB -> from(a | b);
      case MUL ->
          upTo(unsigned(a) * unsigned(b)) & from(Integer.lowestOneBit(a) * Integer.lowestOneBit(b));
      case SHL -> node.input(1).isConstant() ? a << b : from(a);
      case SHR -> node.input(1).isConstant() ? a >>> b : upTo(unsigned(a));
      case SAR -> node.input(1).isConstant() ? a >> b : upTo(unsigned(a));
      case DIV_U -> upTo(unsigned(a));
      case EXTRACT_U, EXTRACT_S -> Arithmetic.apply(node.op(), a, b, of(node.input(2)));
      case BIT_COUNT -> 63;
      case LOAD -> Arithmetic.lowMask(8 * node.detail(Access.class).size());
      default -> -1;
    };
  }

  private static long unsigned(int value) {
    return Integer.toUnsignedLong(value);
  }

  /** Returns the bits of all numbers up to a bound. */
  private static int upTo(long bound) {
    return Arithmetic.lowMask(Math.min(32, 64 - Long.numberOfLeadingZeros(bound)));
  }

  /** Returns the lowest set bit and all above it. */
  private static int from(int mask) {
    return -Integer.lowestOneBit(mask);
  }
}
