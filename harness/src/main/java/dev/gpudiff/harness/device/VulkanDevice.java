package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.Activity;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A device behind a pool of workers. A lost worker costs one job its ending, and is replaced.
 * Hardware needs more care, which its {@link GpuGuard} takes.
 */
final class VulkanDevice implements Device {
  private static final int MOST_WORKERS = 16;
  private static final DeviceOptions PROBE_LIMITS =
      new DeviceOptions(Duration.ofSeconds(10), Duration.ofSeconds(20), false);

  private final DeviceInfo info;
  private final DeviceOptions options;
  private final WorkerPool pool;
  private final GpuGuard guard;
  private final WorkerPool.Starter coldStarter;
  private final SpoiledJobs spoiled = new SpoiledJobs(this);
  private final HungCompiles hungCompiles = new HungCompiles();
  private DeviceProfile profile;
  private Optional<String> fingerprint = Optional.empty();

  private VulkanDevice(
      DeviceInfo info,
      DeviceOptions options,
      WorkerPool pool,
      GpuGuard guard,
      WorkerPool.Starter coldStarter,
      DeviceProfile claimed) {
    this.info = info;
    this.options = options;
    this.pool = pool;
    this.guard = guard;
    this.coldStarter = coldStarter;
    this.profile = claimed;
  }

  /** Opens and probes one of a new worker's adapters. The device owns the worker from here on. */
  static VulkanDevice open(
      DeviceInfo info,
      Driver driver,
      Worker first,
      int index,
      DeviceOptions options,
      GpuGuard guard)
      throws WorkerLost {
    Adapter adapter = first.adapters().get(index);
    DeviceProfile claimed = first.open(index);
    WorkerPool.Starter starter = () -> reopen(driver, adapter, index, options);
    // A process takes long to open a GPU. lavapipe compiles on its one queue, so threads gain it
    // nothing, and the validation layer does not say which thread's job an error is about.
    boolean shares = info.kind() == DeviceInfo.Kind.REAL && !options.validate();
    int workers = Math.min(Threads.cores(), MOST_WORKERS);
    WorkerPool pool = new WorkerPool(first, starter, workers, shares);
    WorkerPool.Starter coldStarter =
        () -> reopen(driver.withoutShaderCaches(), adapter, index, options.withValidation(false));
    VulkanDevice device = new VulkanDevice(info, options, pool, guard, coldStarter, claimed);
    guard.watch(pool);
    try {
      device.profile = Probes.measure(claimed, job -> device.dispatch(job, DeviceOptions.DEFAULTS));
      device.fingerprint = driver.fingerprint(first, List.of(adapter, index, options));
      return device;
    } catch (WorkerLost e) {
      device.close();
      throw e;
    }
  }

  /** Starts another worker on an adapter that an earlier one listed. */
  static Worker reopen(Driver driver, Adapter adapter, int index, DeviceOptions options)
      throws WorkerLost {
    Worker worker = new Worker(driver, options.validate());
    if (index >= worker.adapters().size() || !worker.adapters().get(index).equals(adapter)) {
      worker.close();
      throw new WorkerLost("the driver no longer lists the device");
    }
    worker.open(index);
    return worker;
  }

  @Override
  public Ending dispatch(Job job) {
    return spoiled
        .objection(job)
        .<Ending>map(Ending.Refused::new)
        .orElseGet(() -> dispatch(job, options));
  }

  @Override
  public Ending probe(Job job) {
    return dispatch(job, PROBE_LIMITS);
  }

  private Ending dispatch(Job job, DeviceOptions limits) {
    String key = job.pipelineKey();
    try {
      Optional<Ending> ending = hungCompiles.of(key);
      while (ending.isEmpty()) {
        ending =
            Activity.of(
                "on " + info.id(),
                () -> pool.use(key, (worker, era) -> attempt(worker, era, key, job, limits)));
      }
      return ending.get();
    } catch (WorkerLost e) {
      return e.ending();
    }
  }

  /** Returns nothing when another job may have cost it its worker, so that it must start again. */
  private Optional<Ending> attempt(
      Worker worker, int era, String key, Job job, DeviceOptions limits) throws WorkerLost {
    try {
      Optional<Ending> refusal =
          worker.load(key, job, limits.compileDeadline(job.shader().spirv().length));
      if (refusal.isPresent()) {
        return refusal;
      }
    } catch (WorkerLost e) {
      // Compiling gives a GPU no work, so a compiler that fails, dies or hangs has not harmed it.
      if (usesGpu() && e.reportsLostDevice()) {
        return guard.countLoss(pool, era, e);
      }
      if (e.isShared()) {
        return Optional.empty();
      }
      hungCompiles.note(key, e.ending());
      throw e;
    }
    return usesGpu()
        ? guard.run(pool, era, worker, limits.timeout())
        : Optional.of(worker.run(limits.timeout()));
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public DeviceProfile profile() {
    return profile;
  }

  @Override
  public Optional<String> fingerprint() {
    return fingerprint;
  }

  @Override
  public Optional<Stopwatch> stopwatch() {
    return Optional.of(new WorkerStopwatch(coldStarter, options.compileTimeout()));
  }

  @Override
  public Optional<String> retirement() {
    return pool.retirement();
  }

  @Override
  public void close() {
    pool.close();
  }
}
