package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Layout;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a module asks of a device, by the names that AmberScript has for it. */
final class Requirements {
  /** For these, Amber wants the extension too, and the name of the feature's structure. */
  private static final Map<String, List<String>> FROM_EXTENSIONS =
      Map.of(
          "shaderInt8",
          List.of("VK_KHR_shader_float16_int8", "Float16Int8Features"),
          "shaderFloat16",
          List.of("VK_KHR_shader_float16_int8", "Float16Int8Features"),
          "storageBuffer8BitAccess",
          List.of("VK_KHR_8bit_storage", "Storage8BitFeatures"),
          "storageBuffer16BitAccess",
          List.of("VK_KHR_16bit_storage", "Storage16BitFeatures"),
          "uniformAndStorageBuffer8BitAccess",
          List.of("VK_KHR_8bit_storage", "Storage8BitFeatures"),
          "storagePushConstant8",
          List.of("VK_KHR_8bit_storage", "Storage8BitFeatures"),
          "uniformAndStorageBuffer16BitAccess",
          List.of("VK_KHR_16bit_storage", "Storage16BitFeatures"),
          "storagePushConstant16",
          List.of("VK_KHR_16bit_storage", "Storage16BitFeatures"),
          "shaderSubgroupExtendedTypes",
          List.of("VK_KHR_shader_subgroup_extended_types", "ShaderSubgroupExtendedTypesFeatures"));

  private static final Pattern CORE =
      Pattern.compile("shader(Int16|Int64|Float64|(Storage|Uniform)BufferArrayDynamicIndexing)");
  private static final Pattern SUBGROUP = Pattern.compile("subgroup (.+) operations");
  private static final Pattern FLOAT_CONTROL =
      Pattern.compile("shader(Denorm|SignedZero|RoundingMode).*");

  /** Amber can neither write a buffer's address into another nor enable 64-bit atomics. */
  private static final Set<Feature> BEYOND_AMBER =
      Set.of(Feature.DEVICE_ADDRESSES, Feature.BUFFER_INT64_ATOMICS, Feature.SHARED_INT64_ATOMICS);

  private final Job job;
  private final List<String> needs;

  Requirements(Job job) {
    this.job = job;
    needs = job.needs();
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

  /** Returns what keeps Amber from running the job, if anything does. */
  Optional<String> obstacle() {
    if (job.usesTexels()) {
      return Optional.of("images, samplers or texel buffers");
    } else if (needs.contains("bufferDeviceAddress")) {
      return Optional.of("buffer device addresses");
    } else if (needs.stream().anyMatch(need -> need.endsWith("Int64Atomics"))) {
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

  /** Returns the oldest version of Vulkan that takes the module, from 1.1 on. */
  String vulkan() {
    return Stream.of("1.3", "1.2")
        .filter(version -> needs.contains("Vulkan " + version))
        .findFirst()
        .orElse("1.1");
  }

  /** Returns the commands that open a script. */
  List<String> commands() {
    Set<String> commands = new LinkedHashSet<>();
    needs.forEach(need -> commands.addAll(commands(need)));
    if (job.shader().subgroupSize() != 0) {
      commands.add("DEVICE_EXTENSION VK_EXT_subgroup_size_control");
      commands.add("DEVICE_FEATURE SubgroupSizeControl.subgroupSizeControl");
      commands.add("DEVICE_FEATURE SubgroupSizeControl.computeFullSubgroups");
    }
    return List.copyOf(commands);
  }

  private static List<String> commands(String need) {
    List<String> source = FROM_EXTENSIONS.get(need);
    Matcher subgroup = SUBGROUP.matcher(need);
    if (source != null) {
      return List.of(
          "DEVICE_EXTENSION " + source.get(0), "DEVICE_FEATURE " + source.get(1) + "." + need);
    } else if (subgroup.matches()) {
      return List.of(
          "DEVICE_FEATURE SubgroupSupportedStages.compute",
          "DEVICE_FEATURE SubgroupSupportedOperations."
              + subgroup.group(1).replace(" relative", "Relative"));
    } else if (FLOAT_CONTROL.matcher(need).matches()) {
      return List.of("DEVICE_EXTENSION VK_KHR_shader_float_controls");
    } else if (need.startsWith("VK_")) {
      return List.of("DEVICE_EXTENSION " + need);
    }
    return CORE.matcher(need).matches() ? List.of("DEVICE_FEATURE " + need) : List.of();
  }
}
