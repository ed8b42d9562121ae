package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.harness.worker.wire.Order;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.KHRPipelineExecutableProperties;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineExecutableInfoKHR;
import org.lwjgl.vulkan.VkPipelineExecutableInternalRepresentationKHR;
import org.lwjgl.vulkan.VkPipelineExecutablePropertiesKHR;
import org.lwjgl.vulkan.VkPipelineExecutableStatisticKHR;
import org.lwjgl.vulkan.VkPipelineInfoKHR;

/** Asks a driver what it made of a module. Nothing is allocated or dispatched. */
final class Inspector {
  private static final int STATISTICS =
      KHRPipelineExecutableProperties.VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR;
  private static final int TEXTS =
      KHRPipelineExecutableProperties.VK_PIPELINE_CREATE_CAPTURE_INTERNAL_REPRESENTATIONS_BIT_KHR;

  private final VkDevice device;
  private final MemoryStack stack;
  private final VkPipelineExecutableInfoKHR executable;

  private Inspector(VkDevice device, long pipeline, MemoryStack stack) {
    this.device = device;
    this.stack = stack;
    executable = VkPipelineExecutableInfoKHR.calloc(stack).sType$Default().pipeline(pipeline);
  }

  /** Compiles a job's module as an order asks. */
  static Pipeline compile(Gpu gpu, Order.Inspect order) {
    if (!gpu.abilities().showsExecutables()) {
      throw new VulkanException("the driver lacks VK_KHR_pipeline_executable_properties");
    }
    int flags = order.records() ? STATISTICS : STATISTICS | TEXTS;
    return new Pipeline(gpu, order.job(), order.subgroupSize(), flags);
  }

  static Inspection inspect(Gpu gpu, Pipeline pipeline, Order.Inspect order, ValidationLog log) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      Inspector inspector = new Inspector(gpu.device(), pipeline.handle(), stack);
      Map<String, Long> statistics = inspector.statistics();
      List<String> errors = log.drain();
      Optional<Inspection.Recording> recording = Optional.empty();
      if (order.records()) {
        recording = Optional.of(ShimMemory.record(gpu, pipeline, order.job(), statistics));
        // The layer objects to descriptors that were never written, and nothing will read them.
        log.drain();
      }
      Map<String, String> texts = order.records() ? Map.of() : inspector.texts();
      return new Inspection(inspector.subgroupSize(), statistics, texts, recording, errors);
    }
  }

  private int subgroupSize() {
    var pipeline = VkPipelineInfoKHR.calloc(stack).sType$Default().pipeline(executable.pipeline());
    var properties = VkPipelineExecutablePropertiesKHR.calloc(1, stack).sType$Default();
    VulkanException.check(
        KHRPipelineExecutableProperties.vkGetPipelineExecutablePropertiesKHR(
            device, pipeline, stack.ints(1), properties),
        "vkGetPipelineExecutablePropertiesKHR");
    return properties.subgroupSize();
  }

  private Map<String, Long> statistics() {
    IntBuffer count = stack.callocInt(1);
    KHRPipelineExecutableProperties.vkGetPipelineExecutableStatisticsKHR(
        device, executable, count, null);
    var found = VkPipelineExecutableStatisticKHR.calloc(count.get(0), stack);
    found.forEach(VkPipelineExecutableStatisticKHR::sType$Default);
    VulkanException.check(
        KHRPipelineExecutableProperties.vkGetPipelineExecutableStatisticsKHR(
            device, executable, count, found),
        "vkGetPipelineExecutableStatisticsKHR");
    Map<String, Long> statistics = new HashMap<>();
    for (VkPipelineExecutableStatisticKHR statistic : found) {
      if (statistic.format()
          == KHRPipelineExecutableProperties.VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR) {
        statistics.put(statistic.nameString(), statistic.value().u64());
      }
    }
    return statistics;
  }

  /** The driver is asked three times: for their count, their sizes, and their content. */
  private Map<String, String> texts() {
    IntBuffer count = stack.callocInt(1);
    KHRPipelineExecutableProperties.vkGetPipelineExecutableInternalRepresentationsKHR(
        device, executable, count, null);
    var found = VkPipelineExecutableInternalRepresentationKHR.calloc(count.get(0), stack);
    found.forEach(VkPipelineExecutableInternalRepresentationKHR::sType$Default);
    fill(count, found);
    try (Handles memory = new Handles()) {
      for (VkPipelineExecutableInternalRepresentationKHR each : found) {
        long data = MemoryUtil.nmemCallocChecked(each.dataSize() + 1, 1);
        memory.own(() -> MemoryUtil.nmemFree(data));
        // The bindings take this structure for read-only, and give it no setter.
        MemoryUtil.memPutAddress(
            each.address() + VkPipelineExecutableInternalRepresentationKHR.PDATA, data);
      }
      fill(count, found);
      Map<String, String> texts = new HashMap<>();
      for (VkPipelineExecutableInternalRepresentationKHR each : found) {
        if (each.isText()) {
          long data =
              MemoryUtil.memGetAddress(
                  each.address() + VkPipelineExecutableInternalRepresentationKHR.PDATA);
          texts.put(each.nameString(), MemoryUtil.memASCII(data));
        }
      }
      return texts;
    }
  }

  private void fill(IntBuffer count, VkPipelineExecutableInternalRepresentationKHR.Buffer found) {
    VulkanException.check(
        KHRPipelineExecutableProperties.vkGetPipelineExecutableInternalRepresentationsKHR(
            device, executable, count, found),
        "vkGetPipelineExecutableInternalRepresentationsKHR");
  }
}
