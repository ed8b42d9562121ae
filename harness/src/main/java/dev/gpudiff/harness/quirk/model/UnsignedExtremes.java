package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.ValueFlow;
import java.util.Arrays;
import org.lwjgl.util.spvc.Spv;

/** {@code SMin} and {@code SMax} compare two constants of an unsigned type as unsigned. */
final class UnsignedExtremes extends Model {
  private static final int GLSL_SMIN = 39;
  private static final int GLSL_SMAX = 42;

  @Override
  void imitate(ModuleEditor editor) {
    compareWith(editor, Spv.SpvOpULessThan);
  }

  @Override
  void avoid(ModuleEditor editor) {
    compareWith(editor, Spv.SpvOpSLessThan);
  }

  private static void compareWith(ModuleEditor editor, int lessThan) {
    ModuleIndex module = editor.module();
    ValueFlow flow = new ValueFlow(module);
    replaceEach(
        editor,
        each ->
            (module.isGlsl(each, GLSL_SMIN) || module.isGlsl(each, GLSL_SMAX))
                && module.isScalar32(each.type(), Spv.SpvOpTypeInt)
                && module.definition(each.type()).operand(1) == 0
                && Arrays.stream(each.operandsFrom(2))
                    .allMatch(
                        id ->
                            editor.typeOf(id) == each.type()
                                && flow.origin(id).is(Spv.SpvOpConstant)),
        extreme -> {
          int[] in = extreme.operandsFrom(2);
          int ifLess = module.isGlsl(extreme, GLSL_SMIN) ? 0 : 1;
          return editor.uint(
              Spv.SpvOpSelect, editor.bool(lessThan, in), in[ifLess], in[1 - ifLess]);
        });
  }
}
