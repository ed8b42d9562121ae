package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.harness.worker.wire.Wire;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads and runs jobs one at a time, so that whatever goes wrong belongs to one job. */
final class JobRunner implements AutoCloseable {

  /** What the layer said while a pipeline was made holds for every job that uses it. */
  private record Kept(Pipeline pipeline, List<String> validationErrors) {}

  private record Loaded(Job job, Kept kept) {}

  private final Gpu gpu;
  private final ValidationLog log;
  private final JobBuffers buffers;
  private final Map<String, Kept> pipelines = new LinkedHashMap<>(16, 0.75f, true);
  private @Nullable Loaded loaded;
  private Optional<Pipeline> inspected = Optional.empty();

  JobRunner(Gpu gpu, ValidationLog log) {
    this.gpu = gpu;
    this.log = log;
    buffers = new JobBuffers(gpu);
  }

  Reply obey(Order order) {
    try {
      if (order instanceof Order.Load load) {
        return load(load.pipelineKey(), load.job());
      }
      if (order instanceof Order.Measure measure) {
        return new Reply.Measured(Measurement.of(gpu, measure.job()));
      }
      if (order instanceof Order.Inspect inspect) {
        return inspect(inspect);
      }
      if (order instanceof Order.Run && loaded != null) {
        return run(loaded);
      }
      return new Reply.Ended(new Ending.Crashed("the worker got " + order + " out of turn"));
    } catch (VulkanException e) {
      return new Reply.Ended(new Ending.Crashed(e.detail()));
    }
  }

  private Reply load(String key, Job job) {
    unload();
    Optional<String> objection = gpu.abilities().objection(job);
    if (objection.isPresent()) {
      return refusal(objection.get());
    }
    try {
      buffers.fill(job);
    } catch (VulkanException e) {
      return refusal("the device has no room for the buffers: " + e.detail());
    }
    Kept kept = pipelines.get(key);
    if (kept == null) {
      kept = compile(job);
      keep(key, kept);
    } else {
      kept.pipeline().attach(job, buffers);
    }
    loaded = new Loaded(job, kept);
    return new Reply.Loaded();
  }

  /**
   * The last pipeline stays until the next is made. With none left RADV would free its memory for
   * code, and take more each time, which the shim of Mesa 25.0 never gets back.
   */
  private Reply inspect(Order.Inspect order) {
    Optional<String> objection = gpu.abilities().objection(order.job());
    if (objection.isPresent()) {
      return refusal(objection.get());
    }
    Pipeline pipeline = Inspector.compile(gpu, order);
    inspected.ifPresent(Pipeline::close);
    inspected = Optional.of(pipeline);
    return new Reply.Inspected(Inspector.inspect(gpu, pipeline, order, log));
  }

  private static Reply refusal(String reason) {
    return new Reply.Ended(new Ending.Refused(reason));
  }

  private Kept compile(Job job) {
    Pipeline pipeline = new Pipeline(gpu, job);
    pipeline.attach(job, buffers);
    if (gpu.abilities().isSoftware()) {
      gpu.execute(commands -> pipeline.finishCompiling(commands, job.pushConstants()));
    }
    return new Kept(pipeline, log.drain());
  }

  private void keep(String key, Kept kept) {
    pipelines.put(key, kept);
    if (pipelines.size() > Wire.KEPT_PIPELINES) {
      Iterator<Kept> leastRecentFirst = pipelines.values().iterator();
      leastRecentFirst.next().pipeline().close();
      leastRecentFirst.remove();
    }
  }

  private Reply run(Loaded ready) {
    gpu.execute(
        commands -> {
          buffers.upload(commands);
          ready
              .kept()
              .pipeline()
              .dispatch(commands, ready.job().pushed(buffers::addressOf), ready.job().groups());
          buffers.download(commands);
        });
    List<byte[]> outputs = buffers.outputs();
    unload();
    return new Reply.Ended(
        new Ending.Completed(
            outputs,
            Stream.concat(ready.kept().validationErrors().stream(), log.drain().stream())
                .distinct()
                .toList()));
  }

  private void unload() {
    loaded = null;
    buffers.close();
  }

  @Override
  public void close() {
    unload();
    inspected.ifPresent(Pipeline::close);
    pipelines.values().forEach(kept -> kept.pipeline().close());
  }
}
