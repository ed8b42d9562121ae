package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Batch;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * The SPIR-V of a {@link Batch}. A step's cell starts with its four bytes, the operands' cells and
 * then its kind, and ends with its result.
 *
 * <p>NVIDIA's compiler fails on a function with many arrays, while lavapipe's takes time with the
 * square of one array's uses. So batches share an array where subgroups are as wide as a GPU's, and
 * elsewhere have one each.
 */
final class Batches {
  private static final int GPU_SUBGROUP = 32;

  private final ModuleWriter module;
  private final FunctionWriter function;
  private final Operations operations;
  private final boolean share;
  private int shared;

  Batches(Resources resources, FunctionWriter function, Operations operations) {
    module = resources.module();
    share = resources.device().subgroupSize() >= GPU_SUBGROUP;
    this.function = function;
    this.operations = operations;
  }

  /** Runs a batch on the inputs with these ids, and returns its array. */
  int run(Batch batch, int[] inputs) {
    int[] contents =
        IntStream.concat(
                batch.steps().stream().mapToInt(step -> module.uint(encode(step))),
                Arrays.stream(inputs))
            .toArray();
    if (share && shared == 0) {
      shared = array(Batch.MAX_CELLS);
    }
    int cells = share ? shared : array(contents.length);
    for (int index = 0; index < contents.length; index++) {
      function.store(cell(cells, module.uint(index)), contents[index]);
    }
    operations.count(
        batch.steps().size(),
        index -> {
          int word = read(cells, index);
          int[] arguments =
              IntStream.concat(
                      IntStream.of(byteOf(word, Batch.MAX_OPERANDS)),
                      IntStream.range(0, Batch.MAX_OPERANDS)
                          .map(operand -> read(cells, byteOf(word, operand))))
                  .toArray();
          function.store(cell(cells, index), operations.call(batch.routine(), arguments));
        });
    return cells;
  }

  /** Reads the cell whose number has this id. */
  int read(int cells, int index) {
    return function.load(module.uintType(), cell(cells, index));
  }

  private int array(int length) {
    return function.variable(module.arrayType(module.uintType(), length));
  }

  private static int encode(Batch.Step step) {
    int word = step.kind() << 8 * Batch.MAX_OPERANDS;
    for (int index = 0; index < step.operands().size(); index++) {
      word |= step.operands().get(index) << 8 * index;
    }
    return word;
  }

  private int byteOf(int word, int place) {
    return function.uint(
        Spv.SpvOpBitwiseAnd,
        function.uint(Spv.SpvOpShiftRightLogical, word, module.uint(8 * place)),
        module.uint(0xff));
  }

  private int cell(int cells, int index) {
    return function.value(
        Spv.SpvOpAccessChain,
        module.pointerType(Spv.SpvStorageClassFunction, module.uintType()),
        cells,
        index);
  }
}
