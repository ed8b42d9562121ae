package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/**
 * The dwords that tables work on. All tables share one array, since NVIDIA's compiler fails on a
 * function with many.
 */
final class Cells {
  private final Resources resources;
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final int count;
  private int array;

  Cells(Resources resources, FunctionWriter function, List<Table> tables) {
    this.resources = resources;
    this.function = function;
    module = resources.module();
    count = tables.stream().mapToInt(Table::cells).max().orElse(0);
  }

  int read(int index) {
    return function.load(module.uintType(), pointer(index));
  }

  void write(int index, int bits) {
    function.store(pointer(index), bits);
  }

  /** Returns a cell's bits as a value of a type. */
  int as(Type type, int bits) {
    return switch (type) {
      case BOOL -> function.bool(Spv.SpvOpINotEqual, bits, module.uint(0));
      case F32 -> function.value(Spv.SpvOpBitcast, resources.type(type), bits);
      default -> bits;
    };
  }

  /** Returns the bits that a cell holds for a value. */
  int bitsOf(Type type, int value) {
    return switch (type) {
      case BOOL -> function.uint(Spv.SpvOpSelect, value, module.uint(1), module.uint(0));
      case F32 -> function.uint(Spv.SpvOpBitcast, value);
      default -> value;
    };
  }

  private int pointer(int index) {
    if (array == 0) {
      array = function.variable(module.arrayType(module.uintType(), count));
    }
    return function.value(
        Spv.SpvOpAccessChain,
        module.pointerType(Spv.SpvStorageClassFunction, module.uintType()),
        array,
        index);
  }
}
