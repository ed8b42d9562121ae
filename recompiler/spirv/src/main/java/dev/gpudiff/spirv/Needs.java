package dev.gpudiff.spirv;

import static java.util.Map.entry;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/**
 * The optional features that a module needs, as Vulkan's appendix on SPIR-V lists them. Devices,
 * exports and reflection all go by this one table.
 */
public final class Needs {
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
          entry(Spv.SpvCapabilitySampledCubeArray, "imageCubeArray"),
          entry(Spv.SpvCapabilityImageCubeArray, "imageCubeArray"),
          entry(Spv.SpvCapabilityImageGatherExtended, "shaderImageGatherExtended"),
          entry(Spv.SpvCapabilityMinLod, "shaderResourceMinLod"),
          entry(
              Spv.SpvCapabilityStorageImageReadWithoutFormat,
              "shaderStorageImageReadWithoutFormat"),
          entry(
              Spv.SpvCapabilityStorageImageWriteWithoutFormat,
              "shaderStorageImageWriteWithoutFormat"),
          entry(
              Spv.SpvCapabilitySampledImageArrayDynamicIndexing,
              "shaderSampledImageArrayDynamicIndexing"),
          entry(
              Spv.SpvCapabilitySampledImageArrayNonUniformIndexing,
              "shaderSampledImageArrayNonUniformIndexing"),
          entry(
              Spv.SpvCapabilityStorageImageArrayDynamicIndexing,
              "shaderStorageImageArrayDynamicIndexing"),
          entry(
              Spv.SpvCapabilityStorageImageArrayNonUniformIndexing,
              "shaderStorageImageArrayNonUniformIndexing"),
          entry(
              Spv.SpvCapabilityUniformTexelBufferArrayDynamicIndexing,
              "shaderUniformTexelBufferArrayDynamicIndexing"),
          entry(
              Spv.SpvCapabilityUniformTexelBufferArrayNonUniformIndexing,
              "shaderUniformTexelBufferArrayNonUniformIndexing"),
          entry(
              Spv.SpvCapabilityStorageTexelBufferArrayDynamicIndexing,
              "shaderStorageTexelBufferArrayDynamicIndexing"),
          entry(
              Spv.SpvCapabilityStorageTexelBufferArrayNonUniformIndexing,
              "shaderStorageTexelBufferArrayNonUniformIndexing"),
          entry(Spv.SpvCapabilityPhysicalStorageBufferAddresses, "bufferDeviceAddress"),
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

  private final ModuleIndex module;
  private final Set<String> needs = new LinkedHashSet<>();
  private final Set<String> obstacles = new LinkedHashSet<>();

  private Needs(ModuleIndex module) {
    this.module = module;
    int minor = module.minorVersion();
    if (minor > 3) {
      needs.add(minor > 5 ? "Vulkan 1.3" : "Vulkan 1.2");
    }
    module.statements().forEach(this::add);
  }

  /** Reads a valid module. */
  public static Needs of(int[] module) {
    return new Needs(new ModuleIndex(module));
  }

  /** Returns Vulkan's names for the features, extensions and versions that it needs. */
  public List<String> features() {
    return List.copyOf(needs);
  }

  /** Returns a sentence for each of its capabilities that gpudiff enables on no device. */
  public List<String> obstacles() {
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
    } else if (each.is(Spv.SpvOpAccessChain) || each.is(Spv.SpvOpInBoundsAccessChain)) {
      addImageIndex(each);
    } else if (each.isAtomic()) {
      addAtomic(each);
    } else if (each.opcode() >= Spv.SpvOpGroupNonUniformElect
        && each.opcode() <= Spv.SpvOpGroupNonUniformQuadSwap
        && isExtendedType(
            each.is(Spv.SpvOpGroupNonUniformAllEqual)
                ? module.definition(each.operand(1)).type()
                : each.type())) {
      needs.add("shaderSubgroupExtendedTypes");
    }
  }

  private void addCapability(int capability) {
    String feature = FEATURES.get(capability);
    if (feature != null) {
      needs.add(feature);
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

  /** Without a feature, subgroup operations take only Booleans, 32-bit numbers and doubles. */
  private boolean isExtendedType(int type) {
    Statement declared = module.definition(type);
    if (declared.is(Spv.SpvOpTypeVector)) {
      return isExtendedType(declared.operand(0));
    }
    return declared.is(Spv.SpvOpTypeInt) && declared.operand(0) != Integer.SIZE
        || declared.is(Spv.SpvOpTypeFloat) && declared.operand(0) == Short.SIZE;
  }

  /** Compilers leave out the capability for a computed index into an array of images. */
  private void addImageIndex(Statement chain) {
    Statement pointer = module.definition(chain.type());
    if (pointer.operand(0) != Spv.SpvStorageClassUniformConstant || chain.operands().length < 2) {
      return;
    }
    int index = module.definition(chain.operand(1)).opcode();
    Statement type = module.definition(pointer.operand(1));
    boolean isImage = type.is(Spv.SpvOpTypeImage);
    if ((index < Spv.SpvOpConstantTrue || index > Spv.SpvOpSpecConstantOp)
        && !(isImage && type.operand(1) == Spv.SpvDimBuffer)) {
      needs.add(
          isImage && type.operand(5) == 2
              ? "shaderStorageImageArrayDynamicIndexing"
              : "shaderSampledImageArrayDynamicIndexing");
    }
  }

  private void addAtomic(Statement atomic) {
    Statement pointer = module.definition(module.definition(atomic.operand(0)).type());
    Statement type = module.definition(pointer.operand(1));
    int storage = pointer.operand(0);
    String prefix =
        storage == Spv.SpvStorageClassWorkgroup
            ? "shaderShared"
            : storage == Spv.SpvStorageClassImage ? "shaderImage" : "shaderBuffer";
    if (type.is(Spv.SpvOpTypeFloat)) {
      String operation = atomic.is(Spv.SpvOpAtomicFAddEXT) ? "AtomicAdd" : "Atomics";
      needs.add(prefix + "Float" + type.operand(0) + operation);
    } else if (module.integerWidth(type.id()) == Long.SIZE) {
      needs.add(prefix + "Int64Atomics");
    }
  }
}
