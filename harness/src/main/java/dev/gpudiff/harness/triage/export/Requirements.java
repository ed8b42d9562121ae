package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.lwjgl.util.spvc.Spv;

/** What a module asks of a device, by the names that AmberScript has for it. */
final class Requirements {
  private static final String NARROW_TYPES = "DEVICE_EXTENSION VK_KHR_shader_float16_int8";

  private static final Map<Integer, List<String>> BY_CAPABILITY =
      Map.ofEntries(
          Map.entry(Spv.SpvCapabilityInt64, List.of("DEVICE_FEATURE shaderInt64")),
          Map.entry(Spv.SpvCapabilityFloat64, List.of("DEVICE_FEATURE shaderFloat64")),
          Map.entry(Spv.SpvCapabilityInt16, List.of("DEVICE_FEATURE shaderInt16")),
          Map.entry(
              Spv.SpvCapabilityInt8,
              List.of(NARROW_TYPES, "DEVICE_FEATURE Float16Int8Features.shaderInt8")),
          Map.entry(
              Spv.SpvCapabilityFloat16,
              List.of(NARROW_TYPES, "DEVICE_FEATURE Float16Int8Features.shaderFloat16")),
          Map.entry(
              Spv.SpvCapabilityStorageBuffer8BitAccess,
              List.of(
                  "DEVICE_EXTENSION VK_KHR_8bit_storage",
                  "DEVICE_FEATURE Storage8BitFeatures.storageBuffer8BitAccess")),
          Map.entry(
              Spv.SpvCapabilityStorageBufferArrayDynamicIndexing,
              List.of("DEVICE_FEATURE shaderStorageBufferArrayDynamicIndexing")),
          Map.entry(Spv.SpvCapabilityGroupNonUniform, subgroup("basic")),
          Map.entry(Spv.SpvCapabilityGroupNonUniformVote, subgroup("vote")),
          Map.entry(Spv.SpvCapabilityGroupNonUniformArithmetic, subgroup("arithmetic")),
          Map.entry(Spv.SpvCapabilityGroupNonUniformBallot, subgroup("ballot")),
          Map.entry(Spv.SpvCapabilityGroupNonUniformShuffle, subgroup("shuffle")),
          Map.entry(Spv.SpvCapabilityGroupNonUniformShuffleRelative, subgroup("shuffleRelative")));

  private static final Map<Integer, Set<Feature>> FEATURES =
      Map.of(
          Spv.SpvCapabilityInt8, Set.of(Feature.INT8),
          Spv.SpvCapabilityInt16, Set.of(Feature.INT16),
          Spv.SpvCapabilityInt64, Set.of(Feature.INT64),
          Spv.SpvCapabilityFloat16, Set.of(Feature.FLOAT16),
          Spv.SpvCapabilityFloat64, Set.of(Feature.FLOAT64),
          Spv.SpvCapabilityInt64Atomics, Set.of(Feature.BUFFER_INT64_ATOMICS),
          Spv.SpvCapabilityStorageBuffer8BitAccess, Set.of(Feature.BYTE_STORAGE),
          Spv.SpvCapabilityPhysicalStorageBufferAddresses, Set.of(Feature.DEVICE_ADDRESSES));

  private static final Set<Integer> WIDE_OR_NARROW_TYPES =
      Set.of(
          Spv.SpvCapabilityInt8,
          Spv.SpvCapabilityInt16,
          Spv.SpvCapabilityInt64,
          Spv.SpvCapabilityFloat16);

  /** Amber can neither write a buffer's address into another nor enable 64-bit atomics. */
  private static final Set<Feature> BEYOND_AMBER =
      Set.of(Feature.DEVICE_ADDRESSES, Feature.BUFFER_INT64_ATOMICS, Feature.SHARED_INT64_ATOMICS);

  private final Job job;
  private final SortedSet<Integer> capabilities = new TreeSet<>();
  private final boolean usesFloatControls;

  Requirements(Job job) {
    this.job = job;
    for (Statement statement : new ModuleIndex(job.shader().spirv()).statements()) {
      if (statement.is(Spv.SpvOpCapability)) {
        capabilities.add(statement.operand(0));
      }
    }
    usesFloatControls =
        !capabilities
            .subSet(Spv.SpvCapabilityDenormPreserve, Spv.SpvCapabilityRoundingModeRTZ + 1)
            .isEmpty();
  }

  /** Returns a device's profile without the features that Amber cannot drive. */
  static DeviceProfile withinAmber(DeviceProfile profile) {
    return new DeviceProfile(
        profile.subgroupSize(),
        profile.maxInvocations(),
        profile.maxSharedBytes(),
        profile.features().stream()
            .filter(feature -> !BEYOND_AMBER.contains(feature))
            .collect(Collectors.toSet()));
  }

  /** Returns whether a device has the subgroup size and the features that the job needs. */
  boolean areMetBy(DeviceProfile device) {
    int size = job.shader().subgroupSize();
    return (size == 0 || size == device.subgroupSize())
        && capabilities.stream()
            .allMatch(
                capability ->
                    device.features().containsAll(FEATURES.getOrDefault(capability, Set.of())));
  }

  /** Returns what keeps Amber from running the job, if anything does. */
  Optional<String> obstacle() {
    if (job.needsDeviceAddresses()) {
      return Optional.of("buffer device addresses");
    } else if (capabilities.contains(Spv.SpvCapabilityInt64Atomics)) {
      return Optional.of("64-bit atomics");
    }
    boolean hasGap =
        job.slots().stream()
            .anyMatch(
                slot ->
                    slot.element() > 0
                        && !job.slots()
                            .contains(
                                new Layout.Slot(slot.set(), slot.binding(), slot.element() - 1)));
    return hasGap ? Optional.of("a descriptor array with a gap") : Optional.empty();
  }

  /** Returns the commands that open a script. */
  List<String> commands() {
    Set<String> commands = new LinkedHashSet<>();
    capabilities.forEach(
        capability -> commands.addAll(BY_CAPABILITY.getOrDefault(capability, List.of())));
    if (capabilities.contains(Spv.SpvCapabilityGroupNonUniformShuffle)
        && !Collections.disjoint(capabilities, WIDE_OR_NARROW_TYPES)) {
      commands.add("DEVICE_EXTENSION VK_KHR_shader_subgroup_extended_types");
      commands.add(
          "DEVICE_FEATURE ShaderSubgroupExtendedTypesFeatures.shaderSubgroupExtendedTypes");
    }
    if (usesFloatControls) {
      commands.add("DEVICE_EXTENSION VK_KHR_shader_float_controls");
    }
    if (job.shader().subgroupSize() != 0) {
      commands.add("DEVICE_EXTENSION VK_EXT_subgroup_size_control");
      commands.add("DEVICE_FEATURE SubgroupSizeControl.subgroupSizeControl");
      commands.add("DEVICE_FEATURE SubgroupSizeControl.computeFullSubgroups");
    }
    return List.copyOf(commands);
  }

  private static List<String> subgroup(String operations) {
    return List.of(
        "DEVICE_FEATURE SubgroupSupportedStages.compute",
        "DEVICE_FEATURE SubgroupSupportedOperations." + operations);
  }
}
