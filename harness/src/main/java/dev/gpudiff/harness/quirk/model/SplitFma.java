package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import org.lwjgl.util.spvc.Spv;

/** {@code Fma} rounds its product, and then its sum. */
final class SplitFma extends Model {
  private static final int GLSL_FMA = 50;

  @Override
  void imitate(ModuleEditor editor) {
    replaceEach(
        editor,
        each -> editor.module().isGlsl(each, GLSL_FMA),
        fma -> {
          int product =
              editor.emitUncontracted(Spv.SpvOpFMul, fma.type(), fma.operand(2), fma.operand(3));
          return editor.emitUncontracted(Spv.SpvOpFAdd, fma.type(), product, fma.operand(4));
        });
  }
}
