package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageRequiredSubgroupSizeCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** A compute pipeline with its descriptor sets, for all jobs that share a pipeline key. */
final class Pipeline implements AutoCloseable {
  private static final int STAGE = VK10.VK_SHADER_STAGE_COMPUTE_BIT;
  private static final int BIND_POINT = VK10.VK_PIPELINE_BIND_POINT_COMPUTE;

  private final Handles handles = new Handles();
  private final VkDevice device;
  private final DescriptorSets sets;
  private final long layout;
  private final long pipeline;

  Pipeline(Gpu gpu, Job job) {
    this(gpu, job, job.shader().subgroupSize(), 0);
  }

  /**
   * Makes one with more say in how.
   *
   * @param subgroupSize the size to pin, or 0 for any
   * @param flags its {@code VkPipelineCreateFlags}
   */
  Pipeline(Gpu gpu, Job job, int subgroupSize, int flags) {
    device = gpu.device();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      sets = new DescriptorSets(device, job.kinds(), handles);
      layout = createLayout(sets.layouts(), job.pushConstants().size(), stack);
      var info = VkComputePipelineCreateInfo.calloc(1, stack);
      info.get(0)
          .sType$Default()
          .flags(flags)
          .layout(layout)
          .stage(stage(gpu.abilities(), job.shader(), subgroupSize, stack));
      pipeline =
          handles.make(
              "vkCreateComputePipelines",
              handle ->
                  VK10.vkCreateComputePipelines(device, VK10.VK_NULL_HANDLE, info, null, handle),
              handle -> VK10.vkDestroyPipeline(device, handle, null));
    } catch (VulkanException e) {
      handles.close();
      throw e;
    }
  }

  private long createLayout(long[] setLayouts, int pushDwords, MemoryStack stack) {
    var info =
        VkPipelineLayoutCreateInfo.calloc(stack)
            .sType$Default()
            .pSetLayouts(stack.longs(setLayouts));
    if (pushDwords > 0) {
      var range = VkPushConstantRange.calloc(1, stack);
      info.pPushConstantRanges(range.stageFlags(STAGE).size(pushDwords * Integer.BYTES));
    }
    return handles.make(
        "vkCreatePipelineLayout",
        handle -> VK10.vkCreatePipelineLayout(device, info, null, handle),
        handle -> VK10.vkDestroyPipelineLayout(device, handle, null));
  }

  private VkPipelineShaderStageCreateInfo stage(
      Abilities abilities, Shader shader, int subgroupSize, MemoryStack stack) {
    var stage =
        VkPipelineShaderStageCreateInfo.calloc(stack)
            .sType$Default()
            .stage(STAGE)
            .module(createModule(shader.spirv(), stack))
            .pName(stack.UTF8(shader.entryPoint()));
    if (!shader.specialization().isEmpty()) {
      stage.pSpecializationInfo(specialization(shader.specialization(), stack));
    }
    if (subgroupSize != 0 && abilities.pinsSubgroupSize()) {
      var required =
          VkPipelineShaderStageRequiredSubgroupSizeCreateInfo.calloc(stack).sType$Default();
      // The bindings take this structure for read-only, and give it no setter.
      MemoryUtil.memPutInt(
          required.address()
              + VkPipelineShaderStageRequiredSubgroupSizeCreateInfo.REQUIREDSUBGROUPSIZE,
          subgroupSize);
      stage.pNext(required.address());
    }
    if (shader.subgroupSize() != 0 && abilities.fillsSubgroups()) {
      stage.flags(VK13.VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT);
    }
    return stage;
  }

  private long createModule(int[] spirv, MemoryStack stack) {
    ByteBuffer code = MemoryUtil.memAlloc(spirv.length * Integer.BYTES);
    try {
      code.asIntBuffer().put(spirv);
      var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
      return handles.make(
          "vkCreateShaderModule",
          handle -> VK10.vkCreateShaderModule(device, info, null, handle),
          handle -> VK10.vkDestroyShaderModule(device, handle, null));
    } finally {
      MemoryUtil.memFree(code);
    }
  }

  private static VkSpecializationInfo specialization(
      Map<Integer, Integer> constants, MemoryStack stack) {
    var entries = VkSpecializationMapEntry.calloc(constants.size(), stack);
    ByteBuffer data = stack.malloc(constants.size() * Integer.BYTES);
    constants.forEach(
        (id, value) -> {
          entries.get().set(id, data.position(), Integer.BYTES);
          data.putInt(value);
        });
    return VkSpecializationInfo.calloc(stack).pMapEntries(entries.flip()).pData(data.flip());
  }

  long handle() {
    return pipeline;
  }

  /** Points the descriptors at a job's buffers. */
  void attach(Job job, JobBuffers buffers) {
    sets.update(job, buffers);
  }

  /** Records a dispatch of no groups: lavapipe compiles at the first dispatch, even such a one. */
  void finishCompiling(VkCommandBuffer commands, List<Integer> pushConstants) {
    dispatch(commands, pushConstants, new Dim3(0, 0, 0));
  }

  /** Records a dispatch on the attached buffers. */
  void dispatch(VkCommandBuffer commands, List<Integer> pushConstants, Dim3 groups) {
    VK10.vkCmdBindPipeline(commands, BIND_POINT, pipeline);
    if (sets.handles().length > 0) {
      VK10.vkCmdBindDescriptorSets(commands, BIND_POINT, layout, 0, sets.handles(), null);
    }
    if (!pushConstants.isEmpty()) {
      int[] dwords = pushConstants.stream().mapToInt(Integer::intValue).toArray();
      VK10.vkCmdPushConstants(commands, layout, STAGE, 0, dwords);
    }
    VK10.vkCmdDispatch(commands, groups.x(), groups.y(), groups.z());
  }

  @Override
  public void close() {
    handles.close();
  }
}
