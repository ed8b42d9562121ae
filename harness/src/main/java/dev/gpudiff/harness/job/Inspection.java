package dev.gpudiff.harness.job;

import java.util.List;
import java.util.Map;

/**
 * What a driver tells of a pipeline through {@code VK_KHR_pipeline_executable_properties}.
 *
 * @param statistics those that are unsigned integers, by the driver's names
 * @param representations those that are text, by the driver's names
 * @param validationErrors what the validation layer said while the pipeline was made
 */
public record Inspection(
    int subgroupSize,
    Map<String, Long> statistics,
    Map<String, String> representations,
    List<String> validationErrors) {}
