package dev.gpudiff.harness.device;

import dev.gpudiff.harness.device.radv.DescriptorTable;
import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * RADV's compiler for gfx1030, on a machine that need not have the card: workers that hold a {@link
 * CardlessRadv}. Any number of threads may call it at once.
 */
public final class RadvCompiler implements AutoCloseable {
  /** The releases that it has been tried with. Any other must pass a self-test. */
  private static final List<String> TRIED = List.of("22.3.6", "25.0.7", "26.1.6", "26.2.6");

  /** A shim that leaks runs out of memory in the end, and a new worker mends that. */
  private static final Pattern SHIM_IS_FULL =
      Pattern.compile("C .*drm_shim|Failed to allocate a buffer");

  private static final int MOST_WORKERS = 12;
  private static final int KEPT_EXECUTABLES = 64;

  private final Driver driver;
  private final boolean hasShim;
  private final Adapter adapter;
  private final DeviceProfile claimed;
  private final DeviceOptions options;
  private final Optional<String> fingerprint;
  private final WorkerPool pool;
  private final Map<String, Executable> recent = new LinkedHashMap<>();

  private RadvCompiler(Driver driver, CardlessRadv radv, DeviceOptions options) throws WorkerLost {
    Worker first = radv.worker();
    int index = radv.index();
    Adapter chosen = first.adapters().get(index);
    Driver forced = radv.driver();
    hasShim = radv.hasShim();
    this.driver = driver;
    this.options = options;
    adapter = chosen;
    claimed = first.open(index);
    fingerprint = forced.fingerprint(first, List.of(adapter, options));
    pool =
        new WorkerPool(
            first,
            () -> VulkanDevice.reopen(forced, chosen, index, options),
            Math.min(Threads.cores(), MOST_WORKERS));
  }

  /**
   * Starts it.
   *
   * @param named a driver's manifest or folder; if none, the system's drivers
   * @throws RadvException if there is no RADV, or none that is understood
   */
  public static RadvCompiler open(Optional<Path> named, DeviceOptions options, UserCache cache)
      throws RadvException {
    Optional<Path> loader = new CachedDrivers(cache).loader();
    Driver driver =
        named.map(path -> Driver.named(path.toString(), loader)).orElse(Driver.system(loader));
    return open(driver, options)
        .orElseThrow(() -> new RadvException(CardlessRadv.absentFrom(driver)));
  }

  /** Starts a driver's RADV, if it has one. */
  static Optional<RadvCompiler> open(Driver driver, DeviceOptions options) throws RadvException {
    try {
      return OutsideKills.<Optional<RadvCompiler>, RadvException>despite(
          () -> openOnce(driver, options));
    } catch (WorkerLost e) {
      throw new RadvException(driver.label() + " would not start: " + e.detail());
    }
  }

  private static Optional<RadvCompiler> openOnce(Driver driver, DeviceOptions options)
      throws WorkerLost, RadvException {
    Optional<CardlessRadv> radv = CardlessRadv.start(driver, options.validate());
    if (radv.isEmpty()) {
      return Optional.empty();
    }
    RadvCompiler compiler = new RadvCompiler(driver, radv.get(), options);
    Optional<String> failure =
        TRIED.contains(compiler.version()) ? Optional.empty() : SelfTest.failure(compiler::compile);
    if (failure.isPresent()) {
      compiler.close();
      throw new RadvException(
          "RADV of Mesa %s is new to gpudiff, and fails its self-test: %s. Mesa %s are known to work"
              .formatted(compiler.version(), failure.get(), String.join(", ", TRIED)));
    }
    return Optional.of(compiler);
  }

  /** Returns Mesa's version. */
  public String version() {
    return info().driverVersion();
  }

  /** Compiles a job's module for waves of 32 or 64 lanes, in bounded time. */
  public Executable compile(Job job, int waveSize) throws RadvException {
    String key = List.of(job.pipelineKey(), job.groups(), waveSize).toString();
    Executable kept = recall(key);
    return kept != null ? kept : compile(key, job, waveSize);
  }

  /** Jobs with one key wait for one seat, so only the first of them is compiled. */
  private Executable compile(String key, Job job, int waveSize) throws RadvException {
    for (int attempt = 1; ; attempt++) {
      try {
        return pool.<Executable, RadvException>use(
            key, (worker, era) -> inspect(worker, key, job, waveSize));
      } catch (WorkerLost e) {
        if (attempt > 1 || !SHIM_IS_FULL.matcher(e.detail()).find()) {
          throw new RadvException(e.ending());
        }
      }
    }
  }

  private synchronized @Nullable Executable recall(String key) {
    return recent.get(key);
  }

  private synchronized Executable keep(String key, Executable executable) {
    recent.put(key, executable);
    if (recent.size() > KEPT_EXECUTABLES) {
      recent.remove(recent.keySet().iterator().next());
    }
    return executable;
  }

  private Executable inspect(Worker worker, String key, Job job, int waveSize)
      throws WorkerLost, RadvException {
    Executable kept = recall(key);
    if (kept != null) {
      return kept;
    }
    Order order = new Order.Inspect(DescriptorTable.inOneSet(job), waveSize, hasShim);
    Reply reply =
        worker.ask(order, options.compileDeadline(job.shader().spirv().length), "compiling");
    if (reply instanceof Reply.Ended refusal) {
      throw new RadvException(refusal.ending());
    }
    Executable executable =
        Executable.read(worker.expect(Reply.Inspected.class, reply).inspection(), job.shader());
    if (executable.waveSize() != waveSize) {
      throw new RadvException(
          "RADV made waves of " + executable.waveSize() + ", and not of " + waveSize);
    }
    return keep(key, executable);
  }

  /** Returns the device's identity, as the driver gives it. */
  DeviceInfo info() {
    return DriverNames.describe(adapter);
  }

  Driver driver() {
    return driver;
  }

  DeviceProfile claimed() {
    return claimed;
  }

  Optional<String> fingerprint() {
    return fingerprint;
  }

  Optional<String> retirement() {
    return pool.retirement();
  }

  @Override
  public void close() {
    pool.close();
  }
}
