package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import java.util.OptionalInt;
import org.lwjgl.util.spvc.Spv;

/** A control barrier of subgroup scope waits for the workgroup, at whichever barrier it meets. */
final class WidenedBarrier extends Model {
  @Override
  void imitate(ModuleEditor editor) {
    ModuleIndex module = editor.module();
    module
        .all(Spv.SpvOpControlBarrier)
        .filter(
            each -> module.constant(each.operand(0)).equals(OptionalInt.of(Spv.SpvScopeSubgroup)))
        .forEach(
            barrier -> {
              int scope = editor.constant(Spv.SpvScopeWorkgroup);
              editor.rewrite(
                  barrier,
                  () -> editor.append(barrier.withOperands(scope, scope, barrier.operand(2))));
            });
  }
}
