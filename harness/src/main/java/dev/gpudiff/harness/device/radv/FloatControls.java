package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.FloatMode;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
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

  private final int[] module;
  private final int entryPoint;

  private FloatControls(Shader shader) {
    module = shader.spirv();
    entryPoint =
        Preamble.find(module, Spv.SpvOpEntryPoint).stream()
            .filter(at -> module[at] == Spv.SpvExecutionModelGLCompute)
            .filter(at -> nameOf(at).equals(shader.entryPoint()))
            .map(at -> module[at + 1])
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
    return Preamble.find(module, Spv.SpvOpExecutionMode).stream()
        .filter(at -> module[at] == entryPoint && module[at + 1] == mode)
        .anyMatch(at -> List.of(widths).contains(module[at + 2]));
  }

  private String nameOf(int operands) {
    int end = operands - 1 + (module[operands - 1] >>> 16);
    byte[] bytes = Dwords.toBytes(Arrays.copyOfRange(module, operands + 2, end));
    String text = new String(bytes, StandardCharsets.UTF_8);
    return text.substring(0, text.indexOf('\0'));
  }
}
