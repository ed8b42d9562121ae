package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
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
    Node source = node.input(0);
    if (node.op() == Op.BALLOT) {
      return ballotOf(slot -> values.of(source), node.immediate());
    }
    int lane = values.of(node.input(1));
    return values.hasSlots(source)
        ? exchange(slot -> values.inSlot(source, slot), lane)
        : shuffle(values.of(source), lane);
  }

  /** Returns a lane's value, given the value in each slot. */
  int exchange(IntUnaryOperator inSlot, int lane) {
    int slot = slotOf(lane);
    int result = shuffle(inSlot.applyAsInt(0), lane);
    for (int index = 1; index < mapping.slots(); index++) {
      int isThere = function.bool(Spv.SpvOpIEqual, slot, module.uint(index));
      result =
          function.uint(Spv.SpvOpSelect, isThere, shuffle(inSlot.applyAsInt(index), lane), result);
    }
    return result;
  }

  /** Returns a dword of a mask, given the bool in each slot. */
  int ballotOf(IntUnaryOperator inSlot, int dword) {
    if (mapping.slots() == 1) {
      return ballot(inSlot.applyAsInt(0), dword);
    }
    int slots = Integer.SIZE / mapping.subgroupSize();
    int mask = ballot(inSlot.applyAsInt(dword * slots), 0);
    for (int index = 1; index < slots; index++) {
      int part =
          function.uint(
              Spv.SpvOpShiftLeftLogical,
              ballot(inSlot.applyAsInt(dword * slots + index), 0),
              module.uint(index * mapping.subgroupSize()));
      mask = function.uint(Spv.SpvOpBitwiseOr, mask, part);
    }
    return mask;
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
              function.uint(Spv.SpvOpShiftLeftLogical, ballot(values.of(node.input(0)), 0), shift));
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

  private int ballot(int holds, int component) {
    module.require(Spv.SpvCapabilityGroupNonUniformBallot);
    int all =
        function.value(
            Spv.SpvOpGroupNonUniformBallot,
            module.uintVectorType(4),
            module.uint(Spv.SpvScopeSubgroup),
            holds);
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
