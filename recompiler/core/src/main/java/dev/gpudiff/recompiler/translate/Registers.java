package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Operand;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a block has left in the guest's registers so far. A register that it has not written reads
 * as a new phi.
 */
final class Registers {
  /** Scalar registers keep their encoding's numbers; the rest follow. */
  static final int SCC = 128;

  static final int MODE = 129;
  static final int FLAT_SCRATCH = 130;

  /** Where an indirect jump is going. */
  static final int JUMP_TARGET = 132;

  static final int VGPR0 = 134;

  /**
   * A vector register that holds {@code value} in the lanes of {@code predicate}, and {@code
   * before} in the rest.
   */
  private record Merge(Node predicate, Node value, Node before) {}

  /** A phi that stands for a register's value on entry to the block. */
  record Incoming(int register, Node phi) {}

  private final Graph graph;
  private final Block block;
  private final Deque<Map.Entry<Block, Incoming>> unfilled;
  private final Map<Integer, Node> values = new HashMap<>();
  private final Map<Integer, Merge> merges = new HashMap<>();
  private final Map<List<Node>, Node> laneBits = new HashMap<>();

  Registers(Graph graph, Block block, Deque<Map.Entry<Block, Incoming>> unfilled) {
    this.graph = graph;
    this.block = block;
    this.unfilled = unfilled;
  }

  /** Starts from what the block's only predecessor left. */
  void continueFrom(Registers predecessor) {
    values.putAll(predecessor.values);
    merges.putAll(predecessor.merges);
    for (int dwords = 1; dwords <= 2; dwords++) {
      List<Node> exec =
          IntStream.range(0, dwords)
              .mapToObj(dword -> values.get(Operand.Sgpr.EXEC_LO + dword))
              .toList();
      Node bit = predecessor.laneBits.get(exec);
      if (bit != null) {
        laneBits.put(exec, bit);
      }
    }
  }

  Node read(int register) {
    return values.computeIfAbsent(register, this::incoming);
  }

  void write(int register, Node value) {
    values.put(register, value);
    merges.remove(register);
  }

  /**
   * Returns a value that is the register's in the lanes of the predicate, and anything elsewhere.
   */
  Node readUnder(int register, Node predicate) {
    Merge merge = merges.get(register);
    return merge != null && merge.predicate() == predicate ? merge.value() : read(register);
  }

  /** Writes the lanes of the predicate. Writes under one predicate do not pile up their selects. */
  void writeUnder(Builder ir, int register, Node predicate, Node value) {
    if (predicate.is(1)) {
      write(register, value);
      return;
    }
    Merge last = merges.get(register);
    Node before = last != null && last.predicate() == predicate ? last.before() : read(register);
    values.put(register, ir.select(predicate, value, before));
    merges.put(register, new Merge(predicate, value, before));
  }

  /** Returns this lane's bit of a mask; the same node for the same mask. */
  Node laneBit(Builder ir, List<Node> mask) {
    if (mask.stream().allMatch(dword -> dword.is(-1))) {
      return ir.bool(true);
    }
    return laneBits.computeIfAbsent(mask, key -> ir.node(Op.LANE_BIT, Type.BOOL, 0, null, mask));
  }

  private Node incoming(int register) {
    if (block.predecessors().isEmpty()) {
      Builder ir = new Builder(graph, block.nodes(), -1);
      return register == SCC ? ir.bool(false) : ir.constant(0);
    }
    Node phi = graph.newPhi(block, register == SCC ? Type.BOOL : Type.U32);
    unfilled.add(Map.entry(block, new Incoming(register, phi)));
    return phi;
  }
}
