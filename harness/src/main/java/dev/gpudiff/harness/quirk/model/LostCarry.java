package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import org.lwjgl.util.spvc.Spv;

/** The carry of {@code OpIAddCarry} is always zero. */
final class LostCarry extends Model {
  @Override
  void imitate(ModuleEditor editor) {
    replaceEach(
        editor,
        each -> each.is(Spv.SpvOpIAddCarry),
        add -> {
          int type = editor.typeOf(add.operand(0));
          int sum = editor.emit(Spv.SpvOpIAdd, type, add.operands());
          int zero = editor.emit(Spv.SpvOpBitwiseXor, type, sum, sum);
          return editor.emit(Spv.SpvOpCompositeConstruct, add.type(), sum, zero);
        });
  }
}
