package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Batch;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * The SPIR-V of a {@link Batch}. All of a function's batches work in one array. A step's cell
 * starts with its four bytes, the operands' cells and then its kind, and ends with its result.
 */
final class Batches {
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final Operations operations;
  private int cells;

  Batches(ModuleWriter module, FunctionWriter function, Operations operations) {
    this.module = module;
    this.function = function;
    this.operations = operations;
  }

  /** Runs a batch on the inputs with these ids. */
  int run(Batch batch, int[] inputs) {
    if (cells == 0) {
      cells = function.variable(module.arrayType(module.uintType(), Batch.MAX_CELLS));
    }
    int next = 0;
    for (Batch.Step step : batch.steps()) {
      int word = step.kind() << 8 * Batch.MAX_OPERANDS;
      for (int index = 0; index < step.operands().size(); index++) {
        word |= step.operands().get(index) << 8 * index;
      }
      function.store(cell(module.uint(next++)), module.uint(word));
    }
    for (int input : inputs) {
      function.store(cell(module.uint(next++)), input);
    }
    operations.count(
        batch.steps().size(),
        index -> {
          int word = read(index);
          int[] arguments =
              IntStream.concat(
                      IntStream.of(byteOf(word, Batch.MAX_OPERANDS)),
                      IntStream.range(0, Batch.MAX_OPERANDS)
                          .map(operand -> read(byteOf(word, operand))))
                  .toArray();
          function.store(cell(index), operations.call(batch.routine(), arguments));
        });
    return cells;
  }

  /** Reads the cell whose number has this id. */
  int read(int index) {
    return function.load(module.uintType(), cell(index));
  }

  private int byteOf(int word, int place) {
    return function.uint(
        Spv.SpvOpBitwiseAnd,
        function.uint(Spv.SpvOpShiftRightLogical, word, module.uint(8 * place)),
        module.uint(0xff));
  }

  private int cell(int index) {
    return function.value(
        Spv.SpvOpAccessChain,
        module.pointerType(Spv.SpvStorageClassFunction, module.uintType()),
        cells,
        index);
  }
}
