package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Uniformity;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/**
 * Where the main function keeps each value. One that is used only in the block, or the pass over
 * lanes, that computes it is just an id. Any other has a variable, so the structure of the control
 * flow never has to respect dominance: an array over the invocation's slots if it is per-lane, or a
 * bit for each slot if it is also a bool.
 */
final class Values {
  private final Resources resources;
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final Uniformity uniformity;
  private final Set<Node> escaping;
  private final Map<Node, Integer> variables = new HashMap<>();
  private final Map<Node, Integer> inBlock = new HashMap<>();
  private final Map<Node, Integer> inPass = new HashMap<>();
  private final Map<Node, Integer> everywhere = new HashMap<>();
  private final int slots;
  private final int firstLane;
  private int slot;

  Values(Resources resources, FunctionWriter function, Uniformity uniformity, Set<Node> escaping) {
    this.resources = resources;
    this.function = function;
    this.uniformity = uniformity;
    this.escaping = escaping;
    module = resources.module();
    LaneMapping mapping = resources.mapping();
    slots = mapping.slots();
    int invocation =
        resources.builtIn(
            function,
            mapping.isDirect()
                ? Spv.SpvBuiltInLocalInvocationIndex
                : Spv.SpvBuiltInSubgroupLocalInvocationId,
            module.uintType());
    firstLane = function.uint(Spv.SpvOpBitwiseAnd, invocation, module.uint(mapping.waveSize() - 1));
  }

  /** Returns whether an invocation has a value of this node for each of several slots. */
  boolean hasSlots(Node node) {
    return slots > 1 && uniformity.isPerLane(node);
  }

  /** Makes what was computed so far visible in every block; it must dominate them all. */
  void keepForAllBlocks() {
    everywhere.putAll(inBlock);
  }

  void beginBlock() {
    inBlock.clear();
  }

  /** Starts a pass over lanes, whose counter has that id. */
  void beginPass(int counter) {
    inPass.clear();
    slot = counter;
  }

  int slot() {
    return slot;
  }

  /** Returns the id of a node's value, in the current slot. */
  int of(Node node) {
    if (node.isConstant()) {
      return resources.constant(node);
    }
    Integer known = everywhere.get(node);
    return known != null
        ? known
        : scope(node)
            .computeIfAbsent(node, key -> node.op().isLeaf() ? leaf(node, slot) : load(node, slot));
  }

  /** Returns a node's value in any slot; it must come from an earlier pass. */
  int inSlot(Node node, int index) {
    return node.op().isLeaf() ? leaf(node, module.uint(index)) : load(node, module.uint(index));
  }

  void define(Node node, int id) {
    scope(node).put(node, id);
    if (escaping.contains(node)) {
      store(node, id);
    }
  }

  /** Writes a node's variable, in the current slot. */
  void store(Node node, int id) {
    if (!hasSlots(node)) {
      function.store(variable(node), id);
    } else if (node.type() == Type.BOOL) {
      int bit = function.uint(Spv.SpvOpShiftLeftLogical, module.uint(1), slot);
      int set =
          function.uint(Spv.SpvOpBitwiseOr, function.load(module.uintType(), variable(node)), bit);
      function.store(
          variable(node),
          function.uint(Spv.SpvOpSelect, id, set, function.uint(Spv.SpvOpBitwiseXor, set, bit)));
    } else {
      function.store(element(node, slot), id);
    }
  }

  private int load(Node node, int index) {
    if (hasSlots(node) && node.type() == Type.BOOL) {
      int shifted =
          function.uint(
              Spv.SpvOpShiftRightLogical, function.load(module.uintType(), variable(node)), index);
      return function.bool(
          Spv.SpvOpINotEqual,
          function.uint(Spv.SpvOpBitwiseAnd, shifted, module.uint(1)),
          module.uint(0));
    }
    return function.load(
        resources.type(node.type()), hasSlots(node) ? element(node, index) : variable(node));
  }

  private int element(Node node, int index) {
    return function.value(
        Spv.SpvOpAccessChain,
        module.pointerType(Spv.SpvStorageClassFunction, resources.type(node.type())),
        variable(node),
        index);
  }

  private int variable(Node node) {
    return variables.computeIfAbsent(
        node,
        key -> {
          int type = resources.type(node.type());
          if (!hasSlots(node)) {
            return function.variable(type);
          }
          return node.type() == Type.BOOL
              ? function.variable(module.uintType(), module.uint(0))
              : function.variable(module.arrayType(type, slots));
        });
  }

  private int leaf(Node node, int index) {
    LaneMapping mapping = resources.mapping();
    int uint = module.uintType();
    return switch (node.op()) {
      case PARAMETER -> function.load(uint, resources.parameter(node.immediate()));
      case SPECIALIZED -> resources.specializationConstant(node.immediate());
      case GROUP_ID ->
          function.uint(
              Spv.SpvOpCompositeExtract,
              resources.builtIn(function, Spv.SpvBuiltInWorkgroupId, module.uintVectorType(3)),
              node.immediate());
      case WAVE_ID ->
          mapping.isDirect()
              ? function.uint(
                  Spv.SpvOpUDiv,
                  resources.builtIn(function, Spv.SpvBuiltInLocalInvocationIndex, uint),
                  module.uint(mapping.waveSize()))
              : resources.builtIn(function, Spv.SpvBuiltInSubgroupId, uint);
      case LANE_ID ->
          slots == 1
              ? firstLane
              : function.uint(
                  Spv.SpvOpIAdd,
                  function.uint(Spv.SpvOpIMul, index, module.uint(mapping.subgroupSize())),
                  firstLane);
      default -> throw new IllegalArgumentException(node.op() + " is no leaf");
    };
  }

  private Map<Node, Integer> scope(Node node) {
    return hasSlots(node) ? inPass : inBlock;
  }
}
