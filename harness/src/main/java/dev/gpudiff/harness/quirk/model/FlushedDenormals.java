package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import java.util.Arrays;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/** Scalar f32 add, subtract and multiply take denormals for zeros, and give zeros for them. */
final class FlushedDenormals extends Model {
  private static final Set<Integer> OPCODES = Set.of(Spv.SpvOpFAdd, Spv.SpvOpFSub, Spv.SpvOpFMul);
  private static final int EXPONENT = 0x7f80_0000;

  @Override
  void imitate(ModuleEditor editor) {
    replaceEach(
        editor,
        each ->
            OPCODES.contains(each.opcode())
                && editor.module().isScalar32(each.type(), Spv.SpvOpTypeFloat),
        operation -> {
          int type = operation.type();
          int[] in =
              Arrays.stream(operation.operands()).map(id -> flush(editor, type, id)).toArray();
          return flush(editor, type, editor.emitUncontracted(operation.opcode(), type, in));
        });
  }

  private static int flush(ModuleEditor editor, int type, int value) {
    int bits = editor.uint(Spv.SpvOpBitcast, value);
    int exponent = editor.uint(Spv.SpvOpBitwiseAnd, bits, editor.constant(EXPONENT));
    int isTiny = editor.bool(Spv.SpvOpIEqual, exponent, editor.constant(0));
    int sign = editor.uint(Spv.SpvOpBitwiseAnd, bits, editor.constant(Integer.MIN_VALUE));
    return editor.emit(Spv.SpvOpBitcast, type, editor.uint(Spv.SpvOpSelect, isTiny, sign, bits));
  }
}
