package dev.gpudiff.spirv.reflect;

import static java.util.Map.entry;

import dev.gpudiff.spirv.SpirvTools;
import dev.gpudiff.spirv.Statement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/** The optional features that a module needs, as Vulkan's appendix on SPIR-V lists them. */
final class Requirements {
  /** Capabilities that need no feature, or whose instructions tell which. */
  private static final Set<Integer> FREE =
      Set.of(
          Spv.SpvCapabilityMatrix,
          Spv.SpvCapabilityShader,
          Spv.SpvCapabilityDeviceGroup,
          Spv.SpvCapabilitySampled1D,
          Spv.SpvCapabilityImage1D,
          Spv.SpvCapabilitySampledBuffer,
          Spv.SpvCapabilityImageBuffer,
          Spv.SpvCapabilityImageQuery,
          Spv.SpvCapabilityStorageImageExtendedFormats,
          Spv.SpvCapabilityDenormPreserve,
          Spv.SpvCapabilityDenormFlushToZero,
          Spv.SpvCapabilitySignedZeroInfNanPreserve,
          Spv.SpvCapabilityRoundingModeRTE,
          Spv.SpvCapabilityRoundingModeRTZ);

  private static final Map<Integer, String> FEATURES =
      Map.ofEntries(
          entry(Spv.SpvCapabilityFloat16, "shaderFloat16"),
          entry(Spv.SpvCapabilityFloat64, "shaderFloat64"),
          entry(Spv.SpvCapabilityInt8, "shaderInt8"),
          entry(Spv.SpvCapabilityInt16, "shaderInt16"),
          entry(Spv.SpvCapabilityInt64, "shaderInt64"),
          entry(Spv.SpvCapabilityInt64Atomics, "shaderBufferInt64Atomics"),
          entry(Spv.SpvCapabilityAtomicFloat32AddEXT, "VK_EXT_shader_atomic_float"),
          entry(Spv.SpvCapabilityAtomicFloat64AddEXT, "VK_EXT_shader_atomic_float"),
          entry(Spv.SpvCapabilityStorageBuffer8BitAccess, "storageBuffer8BitAccess"),
          entry(
              Spv.SpvCapabilityUniformAndStorageBuffer8BitAccess,
              "uniformAndStorageBuffer8BitAccess"),
          entry(Spv.SpvCapabilityStoragePushConstant8, "storagePushConstant8"),
          entry(Spv.SpvCapabilityStorageBuffer16BitAccess, "storageBuffer16BitAccess"),
          entry(
              Spv.SpvCapabilityUniformAndStorageBuffer16BitAccess,
              "uniformAndStorageBuffer16BitAccess"),
          entry(Spv.SpvCapabilityStoragePushConstant16, "storagePushConstant16"),
          entry(Spv.SpvCapabilityGroupNonUniform, "subgroup basic operations"),
          entry(Spv.SpvCapabilityGroupNonUniformVote, "subgroup vote operations"),
          entry(Spv.SpvCapabilityGroupNonUniformArithmetic, "subgroup arithmetic operations"),
          entry(Spv.SpvCapabilityGroupNonUniformBallot, "subgroup ballot operations"),
          entry(Spv.SpvCapabilityGroupNonUniformShuffle, "subgroup shuffle operations"),
          entry(
              Spv.SpvCapabilityGroupNonUniformShuffleRelative,
              "subgroup shuffle relative operations"),
          entry(Spv.SpvCapabilityGroupNonUniformClustered, "subgroup clustered operations"),
          entry(Spv.SpvCapabilityGroupNonUniformQuad, "subgroup quad operations"),
          entry(Spv.SpvCapabilitySubgroupBallotKHR, "VK_EXT_shader_subgroup_ballot"),
          entry(Spv.SpvCapabilitySubgroupVoteKHR, "VK_EXT_shader_subgroup_vote"),
          entry(Spv.SpvCapabilityShaderNonUniform, "Vulkan 1.2"),
          entry(Spv.SpvCapabilityRuntimeDescriptorArray, "runtimeDescriptorArray"),
          entry(
              Spv.SpvCapabilityStorageBufferArrayDynamicIndexing,
              "shaderStorageBufferArrayDynamicIndexing"),
          entry(
              Spv.SpvCapabilityUniformBufferArrayDynamicIndexing,
              "shaderUniformBufferArrayDynamicIndexing"),
          entry(
              Spv.SpvCapabilityStorageBufferArrayNonUniformIndexing,
              "shaderStorageBufferArrayNonUniformIndexing"),
          entry(
              Spv.SpvCapabilityUniformBufferArrayNonUniformIndexing,
              "shaderUniformBufferArrayNonUniformIndexing"),
          entry(Spv.SpvCapabilityVulkanMemoryModel, "vulkanMemoryModel"),
          entry(Spv.SpvCapabilityVulkanMemoryModelDeviceScope, "vulkanMemoryModelDeviceScope"),
          entry(Spv.SpvCapabilityDotProduct, "shaderIntegerDotProduct"),
          entry(Spv.SpvCapabilityDotProductInputAll, "shaderIntegerDotProduct"),
          entry(Spv.SpvCapabilityDotProductInput4x8Bit, "shaderIntegerDotProduct"),
          entry(Spv.SpvCapabilityDotProductInput4x8BitPacked, "shaderIntegerDotProduct"));

  /** Each name ends with the width that the execution mode gives. */
  private static final Map<Integer, String> FLOAT_CONTROLS =
      Map.of(
          Spv.SpvExecutionModeDenormPreserve, "shaderDenormPreserveFloat",
          Spv.SpvExecutionModeDenormFlushToZero, "shaderDenormFlushToZeroFloat",
          Spv.SpvExecutionModeSignedZeroInfNanPreserve, "shaderSignedZeroInfNanPreserveFloat",
          Spv.SpvExecutionModeRoundingModeRTE, "shaderRoundingModeRTEFloat",
          Spv.SpvExecutionModeRoundingModeRTZ, "shaderRoundingModeRTZFloat");

  private final FrozenModule module;
  private final Set<String> needs = new LinkedHashSet<>();
  private final Set<String> obstacles = new LinkedHashSet<>();

  Requirements(FrozenModule module) {
    this.module = module;
    int minor = module.index().minorVersion();
    if (minor > 3) {
      needs.add(minor > 5 ? "Vulkan 1.3" : "Vulkan 1.2");
    }
    module.index().statements().forEach(this::add);
  }

  List<String> needs() {
    return List.copyOf(needs);
  }

  List<String> obstacles() {
    return List.copyOf(obstacles);
  }

  private void add(Statement each) {
    if (each.is(Spv.SpvOpCapability)) {
      addCapability(each.operand(0));
    } else if (each.is(Spv.SpvOpExtension) && each.text(0).equals("SPV_KHR_non_semantic_info")) {
      needs.add("VK_KHR_shader_non_semantic_info");
    } else if (each.is(Spv.SpvOpExecutionModeId)) {
      needs.add("maintenance4");
    } else if (each.is(Spv.SpvOpExecutionMode) && FLOAT_CONTROLS.containsKey(each.operand(1))) {
      needs.add(FLOAT_CONTROLS.get(each.operand(1)) + each.operand(2));
    } else if (each.is(Spv.SpvOpVariable)
        && each.operand(0) == Spv.SpvStorageClassWorkgroup
        && each.operands().length > 1) {
      needs.add("shaderZeroInitializeWorkgroupMemory");
    } else if (FrozenModule.isAtomic(each)) {
      addAtomic(each);
    }
  }

  private void addCapability(int capability) {
    String feature = FEATURES.get(capability);
    if (feature != null) {
      needs.add(feature);
    } else if (capability == Spv.SpvCapabilityPhysicalStorageBufferAddresses) {
      needs.add("bufferDeviceAddress");
      obstacles.add(ShaderInterface.DEVICE_ADDRESSES);
    } else if (!FREE.contains(capability)) {
      obstacles.add("gpudiff does not enable the capability " + nameOf(capability));
    }
  }

  private static String nameOf(int capability) {
    int[] module = {
      Spv.SpvMagicNumber, 0x0001_0000, 0, 1, 0, 2 << 16 | Spv.SpvOpCapability, capability
    };
    return SpirvTools.disassemble(module).replaceFirst("(?s).*OpCapability", "").strip();
  }

  private void addAtomic(Statement atomic) {
    Statement type = module.pointee(atomic.operand(0));
    int storage = module.definition(module.definition(atomic.operand(0)).type()).operand(0);
    String prefix = storage == Spv.SpvStorageClassWorkgroup ? "shaderShared" : "shaderBuffer";
    if (type.is(Spv.SpvOpTypeFloat)) {
      String operation = atomic.is(Spv.SpvOpAtomicFAddEXT) ? "AtomicAdd" : "Atomics";
      needs.add(prefix + "Float" + type.operand(0) + operation);
    } else if (module.index().integerWidth(type.id()) == Long.SIZE) {
      needs.add(prefix + "Int64Atomics");
    }
  }
}
