package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import java.util.Arrays;
import org.lwjgl.util.spvc.Spv;

/** Scalar 32-bit {@code OpSRem} reads its operands as unsigned. */
final class UnsignedRemainder extends Model {
  @Override
  void imitate(ModuleEditor editor) {
    replaceEach(
        editor,
        each -> each.is(Spv.SpvOpSRem) && editor.module().isScalar32(each.type(), Spv.SpvOpTypeInt),
        remainder -> {
          // An OR of a value with itself changes only its signedness.
          int[] in =
              Arrays.stream(remainder.operands())
                  .map(id -> editor.uint(Spv.SpvOpBitwiseOr, id, id))
                  .toArray();
          int unsigned = editor.uint(Spv.SpvOpUMod, in);
          return editor.emit(Spv.SpvOpBitwiseOr, remainder.type(), unsigned, unsigned);
        });
  }
}
