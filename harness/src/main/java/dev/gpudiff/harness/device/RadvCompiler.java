package dev.gpudiff.harness.device;

import dev.gpudiff.harness.device.radv.DescriptorTable;
import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.host.Installing;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.harness.worker.wire.Order;
import dev.gpudiff.harness.worker.wire.Reply;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * RADV's compiler for gfx1030, on a machine that need not have the card: workers that hold the
 * driver's null device. Any number of threads may call it at once.
 */
public final class RadvCompiler implements AutoCloseable {
  /** The Mesa releases whose source the entry layout was checked against. */
  private static final List<String> UNDERSTOOD = List.of("22.3");

  private static final int MOST_WORKERS = 12;
  private static final int KEPT_EXECUTABLES = 64;

  private final Driver driver;
  private final Adapter adapter;
  private final DeviceProfile claimed;
  private final DeviceOptions options;
  private final Optional<String> fingerprint;
  private final WorkerPool pool;
  private final Map<String, Executable> recent = new LinkedHashMap<>();

  private RadvCompiler(Driver driver, Worker first, int index, DeviceOptions options)
      throws WorkerLost {
    Adapter chosen = first.adapters().get(index);
    Driver forced = withNullDevice(driver);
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
   * @param manifests the drivers among which to look for RADV; if none, the system's
   * @throws RadvException if there is no RADV, or none that is understood
   */
  public static RadvCompiler open(List<Path> manifests, DeviceOptions options, UserCache cache)
      throws RadvException {
    Optional<Path> loader = new CachedDrivers(cache).loader();
    List<Driver> named =
        manifests.stream().map(path -> Driver.named(path.toString(), loader)).toList();
    return open(named.isEmpty() ? List.of(Driver.system(loader)) : named, options);
  }

  /** Starts the first RADV among some drivers that can be used. */
  static RadvCompiler open(List<Driver> drivers, DeviceOptions options) throws RadvException {
    List<String> reasons = new ArrayList<>();
    for (Driver driver : drivers) {
      try {
        return OutsideKills.<RadvCompiler, RadvException>despite(() -> open(driver, options));
      } catch (WorkerLost e) {
        reasons.add(driver.label() + " would not start: " + e.detail());
      } catch (RadvException e) {
        reasons.add(e.detail());
      }
    }
    throw new RadvException(String.join("; ", reasons));
  }

  private static RadvCompiler open(Driver driver, DeviceOptions options)
      throws WorkerLost, RadvException {
    Worker first = new Worker(withNullDevice(driver), options.validate());
    try {
      return new RadvCompiler(driver, first, nullDevice(first.adapters(), driver.label()), options);
    } catch (WorkerLost | RadvException e) {
      first.close();
      throw e;
    }
  }

  private static Driver withNullDevice(Driver driver) {
    Map<String, String> environment = new HashMap<>(driver.environment());
    environment.put("RADV_FORCE_FAMILY", "navi21");
    return new Driver(driver.label(), environment, driver.spareLoader(), driver.container());
  }

  /** Returns the index of RADV's null device among the adapters of the drivers with a label. */
  static int nullDevice(List<Adapter> adapters, String label) throws RadvException {
    for (int index = 0; index < adapters.size(); index++) {
      DeviceInfo info = DriverNames.describe(adapters.get(index));
      if (!info.driver().equals("radv")) {
        continue;
      }
      if (UNDERSTOOD.stream().noneMatch(series -> info.driverVersion().startsWith(series + "."))) {
        throw new RadvException(
            "the entry layout of RADV in Mesa %s is not understood, only that of Mesa %s; pass --driver with such a build"
                .formatted(info.driverVersion(), String.join(" and ", UNDERSTOOD)));
      }
      if (info.name().contains("NAVI21")) {
        return index;
      }
    }
    throw new RadvException(
        "no RADV that obeys RADV_FORCE_FAMILY was found in " + label + ": " + Installing.radv());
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
    try {
      return pool.<Executable, RadvException>use(
          key, (worker, era) -> inspect(worker, key, job, waveSize));
    } catch (WorkerLost e) {
      throw new RadvException(e.ending());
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
    Order order = new Order.Inspect(DescriptorTable.inOneSet(job), waveSize);
    Reply reply = worker.ask(order, options.compileTimeout(), "compiling");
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

  /** Returns the null device's identity, as the driver gives it. */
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
