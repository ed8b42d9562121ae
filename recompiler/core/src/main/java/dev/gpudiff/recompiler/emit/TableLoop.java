package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.memory.MemoryPlan;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** The SPIR-V of the loop that runs a {@link Table}. */
final class TableLoop {
  /** Kinds are tested in groups of so many, so that a step passes few tests. */
  private static final int GROUP = 8;

  private final Resources resources;
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final Operations operations;
  private final CrossLane crossLane;
  private final Cells cells;
  private final Table table;

  /** The variables: the place of the row, the slot that it runs for, and its first result. */
  private final int place;

  private final int slot;
  private final int result;

  TableLoop(
      Resources resources,
      FunctionWriter function,
      Operations operations,
      CrossLane crossLane,
      Cells cells,
      Table table) {
    this.resources = resources;
    this.function = function;
    this.operations = operations;
    this.crossLane = crossLane;
    this.cells = cells;
    this.table = table;
    module = resources.module();
    place = function.variable(module.uintType());
    slot = function.variable(module.uintType());
    result = function.variable(module.uintType());
  }

  void emit() {
    // The rows are in a buffer. This makes modules differ when their rows do.
    module.name(place, "place_in_" + Integer.toHexString(table.words().hashCode()));
    IntStream.of(place, slot, result).forEach(each -> function.store(each, module.uint(0)));
    operations.repeat(
        () -> IntStream.range(0, table.stepsInRound()).forEach(count -> new Step().emit()),
        () -> function.bool(Spv.SpvOpINotEqual, read(place), module.uint(table.end())));
  }

  private int read(int variable) {
    return function.load(module.uintType(), variable);
  }

  /** One row, for one slot. */
  private final class Step {
    private final int row = read(place);
    private final int lane = read(slot);
    private final int head = word(0);
    private final int modes = word(1);
    private final int kind = field(Table.Head.KIND);
    private final int[] common =
        IntStream.range(0, Table.COMMON_OPERANDS).map(index -> operand(index, lane)).toArray();

    void emit() {
      int kinds = table.kinds().size();
      for (int from = 1; from <= kinds; from += GROUP) {
        int first = from;
        function.when(
            function.bool(
                Spv.SpvOpULessThan,
                function.uint(Spv.SpvOpISub, kind, module.uint(first)),
                module.uint(GROUP)),
            () ->
                IntStream.rangeClosed(first, Math.min(kinds, first + GROUP - 1))
                    .forEach(
                        each ->
                            function.when(is(kind, each), () -> run(table.kinds().get(each - 1)))));
      }
      cells.write(sum(field(Table.Head.RESULT), lane), read(result));
      advance();
    }

    private void run(Node example) {
      int value =
          switch (example.op()) {
            case BALLOT ->
                crossLane.ballotOf(
                    index -> cells.as(Type.BOOL, operand(0, module.uint(index))),
                    example.immediate());
            case READ_LANE, SHUFFLE ->
                crossLane.exchange(index -> operand(0, module.uint(index)), common[1]);
            default ->
                operations.emit(
                    example,
                    IntStream.range(0, example.inputCount())
                        .map(
                            index ->
                                cells.as(
                                    example.input(index).type(),
                                    index < common.length ? common[index] : operand(index, lane)))
                        .toArray());
          };
      if (example.type() == Type.TUPLE) {
        function.store(result, function.uint(Spv.SpvOpCompositeExtract, value, 0));
        for (int part = 1; part < Table.TUPLE_PARTS; part++) {
          cells.write(
              sum(word(Table.OPERANDS + example.inputCount() + part - 1), lane),
              function.uint(Spv.SpvOpCompositeExtract, value, part));
        }
      } else if (example.type() != Type.NONE) {
        function.store(result, cells.bitsOf(example.type(), value));
      }
    }

    private void advance() {
      int following = sum(row, field(Table.Head.LENGTH));
      int jumps =
          function.bool(Spv.SpvOpLogicalAnd, is(kind, Table.JUMP), cells.as(Type.BOOL, common[0]));
      int next = function.uint(Spv.SpvOpSelect, jumps, common[1], following);
      int slots = resources.mapping().slots();
      if (slots > 1) {
        int nextSlot = masked(sum(lane, field(Table.Head.PER_LANE)), slots - 1);
        function.store(slot, nextSlot);
        next = function.uint(Spv.SpvOpSelect, is(nextSlot, 0), next, row);
      }
      function.store(place, next);
    }

    private int operand(int index, int inSlot) {
      int word = word(Table.OPERANDS + index);
      int isCell = is(masked(modes, 1 << index), 0);
      int isUniform = is(masked(modes, 1 << Table.PER_LANE_MODES + index), 0);
      int cell = function.uint(Spv.SpvOpSelect, isUniform, word, sum(word, inSlot));
      return function.uint(
          Spv.SpvOpSelect,
          isCell,
          cells.read(function.uint(Spv.SpvOpSelect, isCell, cell, module.uint(0))),
          word);
    }

    private int word(int index) {
      int at = sum(row, module.uint(resources.firstOfTables() + table.start() + index));
      return read(resources.element(function, MemoryPlan.PARAMETER_BINDING, module.uintType(), at));
    }

    private int field(Table.Head field) {
      return masked(
          function.uint(Spv.SpvOpShiftRightLogical, head, module.uint(field.shift())),
          field.mask());
    }

    private int masked(int value, int mask) {
      return function.uint(Spv.SpvOpBitwiseAnd, value, module.uint(mask));
    }

    private int sum(int a, int b) {
      return function.uint(Spv.SpvOpIAdd, a, b);
    }

    private int is(int value, int constant) {
      return function.bool(Spv.SpvOpIEqual, value, module.uint(constant));
    }
  }
}
