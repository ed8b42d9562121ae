package dev.gpudiff.harness.job;

import java.util.Map;

/**
 * All that a compute pipeline is made from.
 *
 * @param spirv a validated module; not to be changed
 * @param specialization a dword for each specialization constant id
 * @param subgroupSize the size of the full subgroups that it needs, or 0 for any
 */
public record Shader(
    int[] spirv, Map<Integer, Integer> specialization, int subgroupSize, String entryPoint) {
  /** Makes a shader whose entry point is {@code main}. */
  public Shader(int[] spirv, Map<Integer, Integer> specialization, int subgroupSize) {
    this(spirv, specialization, subgroupSize, "main");
  }
}
