package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.util.spvc.Spv;

/**
 * The SPIR-V of the operations across a wave's lanes. A gathering one builds up its value over a
 * pass's slots.
 */
final class CrossLane {
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final Values values;
  private final LaneMapping mapping;
  private final Map<Node, Integer> accumulators = new HashMap<>();

  CrossLane(Resources resources, FunctionWriter function, Values values) {
    this.function = function;
    this.values = values;
    module = resources.module();
    mapping = resources.mapping();
  }

  /** Returns the value of a shuffle, or of a gathering node when an invocation has one slot. */
  int emit(Node node) {
    if (node.op() == Op.BALLOT) {
      return ballot(node, node.immediate());
    }
    Node source = node.input(0);
    int lane = values.of(node.input(1));
    if (!values.hasSlots(source)) {
      return shuffle(values.of(source), lane);
    }
    int slot = slotOf(lane);
    int result = shuffle(values.inSlot(source, 0), lane);
    for (int index = 1; index < mapping.slots(); index++) {
      int isThere = function.bool(Spv.SpvOpIEqual, slot, module.uint(index));
      result =
          function.uint(
              Spv.SpvOpSelect, isThere, shuffle(values.inSlot(source, index), lane), result);
    }
    return result;
  }

  /** Prepares for a gathering node, before its pass. */
  void begin(Node node) {
    function.store(accumulator(node), module.uint(0));
  }

  /** Takes in the current slot. */
  void step(Node node) {
    int sofar = function.load(module.uintType(), accumulator(node));
    int counts;
    int next;
    if (node.op() == Op.BALLOT) {
      int firstLane =
          function.uint(Spv.SpvOpIMul, values.slot(), module.uint(mapping.subgroupSize()));
      counts =
          function.bool(
              Spv.SpvOpIEqual,
              function.uint(Spv.SpvOpShiftRightLogical, firstLane, module.uint(5)),
              module.uint(node.immediate()));
      int shift = function.uint(Spv.SpvOpBitwiseAnd, firstLane, module.uint(31));
      next =
          function.uint(
              Spv.SpvOpBitwiseOr,
              sofar,
              function.uint(Spv.SpvOpShiftLeftLogical, ballot(node, 0), shift));
    } else {
      counts = function.bool(Spv.SpvOpIEqual, slotOf(values.of(node.input(1))), values.slot());
      next = values.of(node.input(0));
    }
    function.store(accumulator(node), function.uint(Spv.SpvOpSelect, counts, next, sofar));
  }

  /** Returns a gathering node's value, after its pass. */
  int finish(Node node) {
    int gathered = function.load(module.uintType(), accumulator(node));
    return node.op() == Op.BALLOT ? gathered : shuffle(gathered, values.of(node.input(1)));
  }

  private int ballot(Node node, int component) {
    module.require(Spv.SpvCapabilityGroupNonUniformBallot);
    int all =
        function.value(
            Spv.SpvOpGroupNonUniformBallot,
            module.uintVectorType(4),
            module.uint(Spv.SpvScopeSubgroup),
            values.of(node.input(0)));
    return function.uint(Spv.SpvOpCompositeExtract, all, component);
  }

  private int shuffle(int value, int lane) {
    module.require(Spv.SpvCapabilityGroupNonUniformShuffle);
    int invocation =
        function.uint(Spv.SpvOpBitwiseAnd, lane, module.uint(mapping.subgroupSize() - 1));
    return function.uint(
        Spv.SpvOpGroupNonUniformShuffle, module.uint(Spv.SpvScopeSubgroup), value, invocation);
  }

  private int slotOf(int lane) {
    return function.uint(
        Spv.SpvOpShiftRightLogical,
        lane,
        module.uint(Integer.numberOfTrailingZeros(mapping.subgroupSize())));
  }

  private int accumulator(Node node) {
    return accumulators.computeIfAbsent(node, key -> function.variable(module.uintType()));
  }
}
