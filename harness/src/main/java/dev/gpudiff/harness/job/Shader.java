package dev.gpudiff.harness.job;

import java.util.List;
import java.util.Map;

/**
 * All that a compute pipeline is made from.
 *
 * @param spirv a validated module; not to be changed
 * @param specialization a dword for each specialization constant id
 * @param subgroupSize the size of the full subgroups that it needs, or 0 for any
 * @param needs Vulkan's names for the features without which a device must refuse it
 */
public record Shader(
    int[] spirv,
    Map<Integer, Integer> specialization,
    int subgroupSize,
    String entryPoint,
    List<String> needs) {
  /** Makes a shader that keeps to the device's profile. */
  public Shader(
      int[] spirv, Map<Integer, Integer> specialization, int subgroupSize, String entryPoint) {
    this(spirv, specialization, subgroupSize, entryPoint, List.of());
  }

  /** Makes a shader whose entry point is {@code main}. */
  public Shader(int[] spirv, Map<Integer, Integer> specialization, int subgroupSize) {
    this(spirv, specialization, subgroupSize, "main");
  }
}
