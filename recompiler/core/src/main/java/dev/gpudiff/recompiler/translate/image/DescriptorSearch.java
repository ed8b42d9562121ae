package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.PossibleBits;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the descriptors that one instruction may meet, by evaluating their words over the user data
 * and guest memory as it is before the dispatch. Where that stops at a phi or a select, it tries
 * each way. Where it stops at an index into a table, it tries 0, 1, 2 and so on until the table
 * ends; for a read, that is only after a long gap. The module checks the words that it really gets,
 * so a descriptor that is missed, or comes after the most that are bound, is never mistaken.
 */
final class DescriptorSearch {
  private static final int MOST_CANDIDATES = 64;
  private static final int LONGEST_TABLE = 8192;
  private static final int LONGEST_GAP = 64;
  private static final int MOST_TRIALS = 1 << 15;

  /** The operations that make an address of an index. */
  private static final Set<Op> SCALING = EnumSet.of(Op.ADD, Op.SUB, Op.MUL, Op.SHL, Op.OR, Op.COPY);

  /** Evaluation needs this node's value, or for a phi the edge that leads to its block. */
  private static final class Unknown extends RuntimeException {
    final transient Node node;
    final boolean isIndex;

    Unknown(Node node, boolean isIndex) {
      super(null, null, false, false);
      this.node = node;
      this.isIndex = isIndex;
    }
  }

  private final Node survey;
  private final ImageInstruction form;
  private final Request request;
  private final Map<Node, Block> homes;
  private final PossibleBits bits;
  private final Map<Node, Integer> assumed = new HashMap<>();
  private final Map<Block, Integer> edges = new HashMap<>();
  private final Map<Node, Integer> values = new HashMap<>();
  private final Set<Node> entered = new HashSet<>();
  private final Set<Candidate> found = new LinkedHashSet<>();
  private String obstacle = "a descriptor that cannot be followed to user data or to a table";
  private boolean fixed = true;
  private boolean metNull;

  /** Whether the last trial read a buffer within its range, which tells that the table goes on. */
  private boolean isInBuffer;

  /** Whether it read past a buffer's end. The zeros there may be met, but are no table. */
  private boolean isPastBuffer;

  private int trials;

  /** Takes the block of each phi. */
  DescriptorSearch(Node survey, Request request, Map<Node, Block> homes, PossibleBits bits) {
    this.survey = survey;
    this.request = request;
    this.homes = homes;
    this.bits = bits;
    form = survey.detail(ImageInstruction.class);
  }

  ImagePlan.Use run() {
    search();
    if (found.isEmpty() && (writes() || !metNull)) {
      throw unsupported(metNull ? "a null descriptor" : obstacle);
    }
    return new ImagePlan.Use(form, List.copyOf(found), fixed);
  }

  /** Returns whether the assumptions so far lead to any descriptor, even a null or unusable one. */
  private boolean search() {
    if (++trials > MOST_TRIALS || found.size() == MOST_CANDIDATES) {
      return false;
    }
    isInBuffer = false;
    isPastBuffer = false;
    values.clear();
    entered.clear();
    try {
      List<Integer> words = survey.inputs().stream().map(word -> value(word, false)).toList();
      Candidate.of(form, words, request).ifPresentOrElse(found::add, () -> metNull = true);
      return !isPastBuffer;
    } catch (DescriptorException e) {
      obstacle = String.valueOf(e.getMessage());
      return !e.isMalformed();
    } catch (Unknown unknown) {
      fixed = false;
      return unknown.isIndex ? eachIndex(unknown.node) : eachWay(unknown.node);
    }
  }

  private boolean writes() {
    return form.instruction().has(Role.DATA);
  }

  private boolean eachIndex(Node index) {
    int possible = bits.of(index);
    boolean any = false;
    int value = 0;
    int gap = 0;
    for (int count = 0; count < LONGEST_TABLE; count++) {
      assumed.put(index, value);
      boolean exists = search();
      any |= exists;
      gap = exists || !any ? 0 : isInBuffer ? 1 : gap + 1;
      value = (value - possible) & possible;
      if (value == 0 || gap > (writes() ? 0 : LONGEST_GAP)) {
        break;
      }
    }
    assumed.remove(index);
    return any;
  }

  private boolean eachWay(Node node) {
    Block block = homes.get(node);
    boolean any = false;
    if (node.type() == Type.BOOL) {
      for (int truth = 1; truth >= 0; truth--) {
        assumed.put(node, truth);
        any |= search();
      }
      assumed.remove(node);
    } else if (block != null && !edges.containsKey(block)) {
      for (int edge = 0; edge < node.inputCount(); edge++) {
        edges.put(block, edge);
        any |= search();
      }
      edges.remove(block);
    }
    return any;
  }

  private int value(Node node, boolean inAddress) {
    Integer known = assumed.getOrDefault(node, values.get(node));
    if (known != null) {
      return known;
    }
    try {
      int value = compute(node, inAddress);
      values.put(node, value);
      return value;
    } catch (Unknown unknown) {
      throw inAddress && !passesIndex(node) ? new Unknown(node, node.type() != Type.BOOL) : unknown;
    }
  }

  private int compute(Node node, boolean inAddress) {
    return switch (node.op()) {
      case CONSTANT -> node.immediate();
      case PARAMETER -> request.program().entry().userData().get(node.immediate());
      case SHAPE, READ_LANE -> value(node.input(0), inAddress);
      case SELECT -> value(node.input(holds(node.input(0)) ? 1 : 2), inAddress);
      case LOAD -> load(node);
      case PHI -> {
        Integer edge = edges.get(homes.get(node));
        if (inAddress || edge == null || !entered.add(node)) {
          throw new Unknown(node, false);
        }
        yield value(node.input(edge), false);
      }
      default -> {
        if (!Arithmetic.covers(node.op())) {
          throw new Unknown(node, false);
        }
        yield Arithmetic.apply(node.op(), node.inputs(), input -> value(input, inAddress));
      }
    };
  }

  private boolean holds(Node condition) {
    try {
      return value(condition, true) != 0;
    } catch (Unknown unknown) {
      throw new Unknown(condition, false);
    }
  }

  /** A mask that only clears low bits aligns an address; any other makes an index. */
  private static boolean passesIndex(Node node) {
    return SCALING.contains(node.op())
        || node.op() == Op.SELECT
        || node.op() == Op.READ_LANE
        || (node.op() == Op.AND && node.input(1).isConstant() && node.input(1).immediate() < 0);
  }

  private int load(Node node) {
    Access access = node.detail(Access.class);
    fixed = false;
    if (access.space() != Access.Space.MEMORY || access.size() != Integer.BYTES) {
      throw new Unknown(node, false);
    }
    long address = addressOf(node, value(node.input(0), true), value(node.input(1), true));
    if (isOutOfRange(node)) {
      return 0;
    }
    return request
        .dwordAt(address)
        .orElseThrow(
            () ->
                DescriptorException.malformed(
                    "image or sampler", "it lies outside the memory that the request holds"));
  }

  /** Whether a vector load is enabled depends on the lane, so it is taken to be. */
  private boolean isOutOfRange(Node load) {
    try {
      boolean isEnabled = value(load.input(2), false) != 0;
      isInBuffer = isEnabled && !load.input(2).isConstant();
      isPastBuffer |= !isEnabled;
      return !isEnabled;
    } catch (Unknown unknown) {
      return false;
    }
  }

  /** Returns where a load reads, given the values of its first two inputs. */
  static long addressOf(Node load, int low, int high) {
    return (Integer.toUnsignedLong(low) | (long) high << Integer.SIZE)
        + load.detail(Access.class).displacement();
  }

  private UnsupportedException unsupported(String what) {
    return new UnsupportedException(form.instruction().mnemonic() + " with " + what);
  }
}
