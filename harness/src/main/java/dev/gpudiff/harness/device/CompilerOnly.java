package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * A driver's compiler on a device that cannot run anything, as under one of Mesa's DRM shims. Any
 * number of threads may call it at once.
 */
public final class CompilerOnly implements AutoCloseable {
  private final DeviceInfo info;
  private final DeviceProfile claimed;
  private final WorkerPool pool;

  private CompilerOnly(Driver driver, Worker first, int index) throws WorkerLost {
    Adapter adapter = first.adapters().get(index);
    info = DriverNames.describe(adapter);
    claimed = first.open(index);
    pool =
        new WorkerPool(
            first,
            () -> VulkanDevice.reopen(driver, adapter, index, DeviceOptions.DEFAULTS),
            Threads.cores());
  }

  /**
   * Opens the first device of one driver.
   *
   * @param build a value of {@code --driver}
   * @param name the driver's among those of the build, such as {@code anv}
   * @param environment added to the workers'
   * @throws CannotTestException if there is no such device
   */
  public static CompilerOnly open(String build, String name, Map<String, String> environment) {
    Driver driver = Driver.named(build, Optional.empty()).withoutShaderCaches();
    for (Map.Entry<String, String> variable : environment.entrySet()) {
      driver = driver.with(variable.getKey(), variable.getValue());
    }
    try {
      Worker first = new Worker(driver, false);
      int index =
          first.adapters().stream()
              .map(each -> DriverNames.describe(each).driver())
              .toList()
              .indexOf(name);
      if (index >= 0) {
        return new CompilerOnly(driver, first, index);
      }
      first.close();
      String why = LoadFailure.of(driver, "").orElse(String.join("; ", first.lastWords()));
      throw new CannotTestException(
          "%s gives no device of %s. %s".formatted(build, name, why).strip());
    } catch (WorkerLost e) {
      throw new CannotTestException(build + " would not start: " + e.detail());
    }
  }

  /** Returns the device's identity. */
  public DeviceInfo info() {
    return info;
  }

  /** Returns what the driver claims; nothing can be measured. */
  public DeviceProfile profile() {
    return claimed;
  }

  /**
   * Compiles a job's module, in bounded time. Returns how that ended, unless it gave a pipeline.
   */
  public Optional<Ending> compile(Job job) {
    String key = job.pipelineKey();
    Duration limit = DeviceOptions.DEFAULTS.compileDeadline(job.shader().spirv().length);
    try {
      return pool.use(key, (worker, era) -> worker.load(key, job, limit));
    } catch (WorkerLost e) {
      return Optional.of(e.ending());
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}
