package dev.gpudiff.harness.job;

import dev.gpudiff.isa.Dim3;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a driver tells of a pipeline through {@code VK_KHR_pipeline_executable_properties}.
 *
 * @param statistics those that are unsigned integers, by the driver's names
 * @param representations those that are text, by the driver's names
 * @param recording present if one was ordered; then there are no representations
 * @param validationErrors what the validation layer said while the pipeline was made
 */
public record Inspection(
    int subgroupSize,
    Map<String, Long> statistics,
    Map<String, String> representations,
    Optional<Recording> recording,
    List<String> validationErrors) {
  /**
   * What RADV would have sent to a GPU for two dispatches of {@link #GROUPS}, before each of which
   * the constants were pushed.
   *
   * @param commands PM4 packets; empty if they were not found
   * @param code the words that have the pipeline's checksum; empty if none do
   */
  public record Recording(int[] commands, int[] code, int sampledImageBytes, int combinedBytes) {
    /** Counts that no register is likely to hold by chance. */
    public static final Dim3 GROUPS = new Dim3(0xd1a1, 0xd1a2, 0xd1a3);

    /** The first push constant; each of the others is one more than the last. */
    public static final int FIRST_PUSHED = 0x7e57_0001;
  }
}
