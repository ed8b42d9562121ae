package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Job;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Times one job. Copying its buffers is in neither figure. */
final class Measurement {
  /** The first also warms the device's caches; the shortest counts. */
  private static final int DISPATCHES = 3;

  private static final int AFTER_ALL_WORK = VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;

  private Measurement() {}

  static Cost of(Gpu gpu, Job job) {
    try (JobBuffers buffers = new JobBuffers(gpu)) {
      buffers.fill(job);
      long start = System.nanoTime();
      try (Pipeline pipeline = new Pipeline(gpu, job)) {
        pipeline.attach(job, buffers);
        gpu.execute(commands -> pipeline.finishCompiling(commands, job.pushConstants()));
        long creation = System.nanoTime() - start;
        return new Cost(
            creation, gpu.timestampBits() == 0 ? 0 : shortestDispatch(gpu, job, buffers, pipeline));
      }
    }
  }

  private static long shortestDispatch(Gpu gpu, Job job, JobBuffers buffers, Pipeline pipeline) {
    try (Handles handles = new Handles();
        MemoryStack stack = MemoryStack.stackPush()) {
      var info =
          VkQueryPoolCreateInfo.calloc(stack)
              .sType$Default()
              .queryType(VK10.VK_QUERY_TYPE_TIMESTAMP)
              .queryCount(2);
      long queries =
          handles.make(
              "vkCreateQueryPool",
              handle -> VK10.vkCreateQueryPool(gpu.device(), info, null, handle),
              handle -> VK10.vkDestroyQueryPool(gpu.device(), handle, null));
      long shortest = Long.MAX_VALUE;
      for (int i = 0; i < DISPATCHES; i++) {
        gpu.execute(
            commands -> {
              VK10.vkCmdResetQueryPool(commands, queries, 0, 2);
              buffers.upload(commands);
              VK10.vkCmdWriteTimestamp(commands, AFTER_ALL_WORK, queries, 0);
              pipeline.dispatch(commands, job.pushed(buffers::addressOf), job.groups());
              VK10.vkCmdWriteTimestamp(commands, AFTER_ALL_WORK, queries, 1);
            });
        shortest = Math.min(shortest, elapsed(gpu, queries));
      }
      return shortest;
    }
  }

  private static long elapsed(Gpu gpu, long queries) {
    long[] ticks = new long[2];
    int flags = VK10.VK_QUERY_RESULT_64_BIT | VK10.VK_QUERY_RESULT_WAIT_BIT;
    VulkanException.check(
        VK10.vkGetQueryPoolResults(gpu.device(), queries, 0, 2, ticks, Long.BYTES, flags),
        "vkGetQueryPoolResults");
    long validBits = -1L >>> (Long.SIZE - gpu.timestampBits());
    return Math.round(((ticks[1] - ticks[0]) & validBits) * gpu.abilities().nanosecondsPerTick());
  }
}
