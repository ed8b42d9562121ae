package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.spirv.ModuleIndex;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/**
 * The float mode that a shader starts in. RADV does not tell it, so it comes from the module's
 * execution modes, by the rule of {@code setup_fp_mode} in {@code aco_instruction_selection.cpp}.
 */
final class FloatControls {
  private static final int NEAREST_EVEN = 0;
  private static final int TOWARD_ZERO = 3;
  private static final int FLUSH = 0;
  private static final int KEEP = 3;

  private final ModuleIndex module;
  private final int entryPoint;

  private FloatControls(Shader shader) {
    module = new ModuleIndex(shader.spirv());
    entryPoint =
        module
            .all(Spv.SpvOpEntryPoint)
            .filter(entry -> entry.operand(0) == Spv.SpvExecutionModelGLCompute)
            .filter(entry -> entry.text(2).equals(shader.entryPoint()))
            .map(entry -> entry.operand(1))
            .findFirst()
            .orElse(0);
  }

  static FloatMode modeOf(Shader shader) {
    FloatControls controls = new FloatControls(shader);
    return new FloatMode(
        controls.asks(Spv.SpvExecutionModeRoundingModeRTZ, 32) ? TOWARD_ZERO : NEAREST_EVEN,
        controls.asks(Spv.SpvExecutionModeRoundingModeRTZ, 16, 64) ? TOWARD_ZERO : NEAREST_EVEN,
        controls.asks(Spv.SpvExecutionModeDenormPreserve, 32) ? KEEP : FLUSH,
        controls.asks(Spv.SpvExecutionModeDenormFlushToZero, 16, 64) ? FLUSH : KEEP,
        /* dx10Clamp= */ true,
        /* ieee= */ false);
  }

  private boolean asks(int mode, Integer... widths) {
    return module
        .all(Spv.SpvOpExecutionMode)
        .filter(each -> each.operand(0) == entryPoint && each.operand(1) == mode)
        .anyMatch(each -> List.of(widths).contains(each.operand(2)));
  }
}
