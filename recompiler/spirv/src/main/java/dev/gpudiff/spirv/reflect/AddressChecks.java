package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.Statement;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/** Tests whether an access by device address lies in one of the buffers that were made for such. */
final class AddressChecks {
  private final FrozenModule module;
  private final ModuleEditor editor;
  private final EventLog log;
  private final Layouts layouts;
  private final List<Integer> sizes;

  AddressChecks(FrozenModule module, ModuleEditor editor, EventLog log, List<Integer> sizes) {
    this.module = module;
    this.editor = editor;
    this.log = log;
    this.sizes = sizes;
    layouts = new Layouts(module);
  }

  /** Emits the test, and returns its Boolean. */
  int inside(Statement access) {
    int bytes =
        (int) Math.min(Integer.MAX_VALUE, layouts.extent(module.pointee(access.operand(0))));
    if (sizes.isEmpty() || sizes.get(0) < bytes) {
      throw new IllegalArgumentException(
          "it uses a device address, and no member of a block is known to hold one");
    }
    int address = editor.emit(Spv.SpvOpBitcast, halves(), access.operand(0));
    int low = editor.uint(Spv.SpvOpCompositeExtract, address, 0);
    int high = editor.uint(Spv.SpvOpCompositeExtract, address, 1);
    int found = editor.value(Spv.SpvOpConstantFalse, editor.type(Spv.SpvOpTypeBool));
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.get(i) >= bytes) {
        found = editor.bool(Spv.SpvOpLogicalOr, found, isIn(i, low, high, bytes));
      }
    }
    int rest = editor.uint(Spv.SpvOpBitwiseAnd, low, editor.constant(alignment(access, bytes) - 1));
    return editor.bool(
        Spv.SpvOpLogicalAnd, found, editor.bool(Spv.SpvOpIEqual, rest, editor.constant(0)));
  }

  /**
   * Emits a pointer that is the given one if that is inside, and else leads to the first buffer.
   */
  int safe(int pointer, int inside) {
    int address = editor.emit(Spv.SpvOpBitcast, halves(), pointer);
    int[] chosen = new int[2];
    for (int half = 0; half < chosen.length; half++) {
      chosen[half] =
          editor.uint(
              Spv.SpvOpSelect,
              inside,
              editor.uint(Spv.SpvOpCompositeExtract, address, half),
              log.address(0, half));
    }
    return editor.emit(
        Spv.SpvOpBitcast,
        editor.typeOf(pointer),
        editor.emit(Spv.SpvOpCompositeConstruct, halves(), chosen));
  }

  private int isIn(int buffer, int low, int high, int bytes) {
    int start = log.address(buffer, 0);
    int borrow =
        editor.uint(
            Spv.SpvOpSelect,
            editor.bool(Spv.SpvOpULessThan, low, start),
            editor.constant(1),
            editor.constant(0));
    return editor.bool(
        Spv.SpvOpLogicalAnd,
        editor.bool(
            Spv.SpvOpIEqual, editor.uint(Spv.SpvOpISub, high, borrow), log.address(buffer, 1)),
        editor.bool(
            Spv.SpvOpULessThanEqual,
            editor.uint(Spv.SpvOpISub, low, start),
            editor.constant(sizes.get(buffer) - bytes)));
  }

  /** Returns what the instruction promises. An atomic is aligned to its size. */
  private static int alignment(Statement access, int bytes) {
    int mask = access.is(Spv.SpvOpStore) ? 2 : 1;
    if (access.isAtomic()) {
      return bytes;
    }
    return access.operands().length > mask
            && (access.operand(mask) & Spv.SpvMemoryAccessAlignedMask) != 0
        ? access.operand(mask + 1)
        : 1;
  }

  private int halves() {
    return editor.type(Spv.SpvOpTypeVector, editor.uintType(), 2);
  }
}
