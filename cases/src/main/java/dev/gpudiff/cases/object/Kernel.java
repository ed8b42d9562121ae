package dev.gpudiff.cases.object;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.isa.Dim3;
import java.util.List;
import java.util.Optional;

/**
 * A kernel, as its metadata and descriptor tell of it.
 *
 * @param maxLanes the largest workgroup that it was compiled for
 * @param requiredWorkgroup the only workgroup that it was compiled for, if there is one
 * @param dynamicStack whether it may need more scratch than its descriptor says
 */
public record Kernel(
    String name,
    List<Parameter> parameters,
    int argumentBytes,
    int maxLanes,
    Optional<Dim3> requiredWorkgroup,
    boolean dynamicStack,
    KernelDescriptor descriptor) {
  private static final int MAX_ARGUMENT_BYTES = 1 << 20;

  static Kernel read(Metadata metadata, KernelDescriptor descriptor) {
    int argumentBytes = metadata.integer(".kernarg_segment_size", 0, MAX_ARGUMENT_BYTES);
    List<Integer> required = metadata.integers(".reqd_workgroup_size", 0, Limits.WORKGROUP_LANES);
    return new Kernel(
        metadata.text(".name"),
        metadata.maps(".args").stream().map(each -> Parameter.read(each, argumentBytes)).toList(),
        argumentBytes,
        metadata.integer(".max_flat_workgroup_size", 1, Limits.WORKGROUP_LANES),
        required.size() == 3 && !required.contains(0)
            ? Optional.of(new Dim3(required.get(0), required.get(1), required.get(2)))
            : Optional.empty(),
        metadata.flag(".uses_dynamic_stack"),
        descriptor);
  }

  /** Returns the parameters that its source declares. */
  public List<Parameter> explicitParameters() {
    return parameters.stream().filter(parameter -> !parameter.isHidden()).toList();
  }

  /** Returns the workgroup that it requires, or else one wave. */
  public Dim3 usualWorkgroup() {
    return requiredWorkgroup.orElse(new Dim3(Math.min(maxLanes, descriptor.waveSize()), 1, 1));
  }

  /** Returns why it cannot run with a workgroup, if it cannot. */
  public Optional<String> refusal(Dim3 workgroup) {
    if (workgroup.volume() > maxLanes) {
      return Optional.of(
          "the kernel was compiled for at most "
              + maxLanes
              + " lanes in a workgroup, not "
              + workgroup.volume());
    }
    return requiredWorkgroup
        .filter(size -> !size.equals(workgroup))
        .map(size -> "the kernel requires the workgroup " + List.of(size.x(), size.y(), size.z()));
  }
}
