package dev.gpudiff.spirv;

import static dev.gpudiff.spirv.SpirvTools.function;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** The optimizer of SPIRV-Tools, in this process. Any thread may call it. */
public final class SpirvOptimizer {
  /**
   * None of these inlines or unrolls, which would multiply what drivers compile. None forwards a
   * variable from one block to another either, so the test that follows each loop still reads what
   * the loop left.
   */
  private static final List<String> PASSES =
      List.of(
          "--eliminate-local-single-block",
          "--simplify-instructions",
          "--eliminate-dead-branches",
          "--redundancy-elimination",
          "--eliminate-dead-code-aggressive",
          "--merge-blocks",
          "--compact-ids");

  private SpirvOptimizer() {}

  /**
   * Validates a module once, optimizes it with the optimizer's own validator off, and validates the
   * result.
   *
   * @throws IllegalArgumentException if the module is invalid
   * @throws IllegalStateException if the optimizer fails, or makes an invalid module
   */
  public static int[] optimize(int[] module) {
    Optional<String> before = SpirvTools.validate(module);
    if (before.isPresent()) {
      throw new IllegalArgumentException("spirv-opt was given invalid SPIR-V: " + before.get());
    }
    int[] optimized = run(module, PASSES);
    Optional<String> after = SpirvTools.validate(optimized);
    if (after.isPresent()) {
      throw new IllegalStateException("spirv-opt made invalid SPIR-V: " + after.get());
    }
    return optimized;
  }

  /**
   * Runs passes, named as on spirv-opt's command line, on a valid module.
   *
   * @throws IllegalStateException if the optimizer fails
   */
  public static int[] run(int[] module, List<String> passes) {
    IntBuffer words = SpirvTools.copyOf(module);
    long optimizer = JNI.invokeP(SpirvTools.environment(module), function("spvOptimizerCreate"));
    long options = JNI.invokeP(function("spvOptimizerOptionsCreate"));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      JNI.invokePV(options, false, function("spvOptimizerOptionsSetRunValidator"));
      for (String pass : passes) {
        long flag = memAddress(stack.UTF8(pass));
        if (!JNI.invokePPZ(optimizer, flag, function("spvOptimizerRegisterPassFromFlag"))) {
          throw new IllegalStateException("spirv-opt has no pass " + pass);
        }
      }
      PointerBuffer output = stack.callocPointer(1);
      int status =
          JNI.invokePPPPPI(
              optimizer,
              memAddress(words),
              (long) module.length,
              output.address(),
              options,
              function("spvOptimizerRun"));
      if (status != 0) {
        throw new IllegalStateException("spirv-opt failed with status " + status);
      }
      return SpirvTools.takeWords(output.get(0));
    } finally {
      JNI.invokePV(options, function("spvOptimizerOptionsDestroy"));
      JNI.invokePV(optimizer, function("spvOptimizerDestroy"));
      memFree(words);
    }
  }
}
