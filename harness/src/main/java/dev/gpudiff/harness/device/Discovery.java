package dev.gpudiff.harness.device;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.Installing;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/** Finds the devices that the user asked for, and opens them. */
public final class Discovery {
  private static final int VULKAN_1_1 = 1 << 22 | 1 << 12;

  /** Microsoft's layer over Direct3D 12 lists a second time each GPU that has its own driver. */
  private static final String LAYERED_DRIVER = "dozen";

  /**
   * An adapter that a driver listed.
   *
   * @param twin how many of the same model its Vulkan driver listed before it
   */
  record Found(Driver driver, int index, int twin, DeviceInfo info) {
    /** Returns what tells its physical GPU from others, whichever driver reaches it. */
    List<Integer> gpu() {
      return List.of(info.vendorId(), info.deviceId(), twin);
    }
  }

  private final DeviceOptions options;
  private final CachedDrivers cached;
  private final Consumer<String> notices;
  private final Collection<Problem> problems = new ConcurrentLinkedQueue<>();

  private final ResetPace pace = new ResetPace(Duration.ofMinutes(1));
  private final Map<List<Integer>, GpuGuard> guards = new ConcurrentHashMap<>();

  /** The worker that listed a driver's adapters goes on to serve one of them. */
  private final Map<Driver, Worker> scouts = new ConcurrentHashMap<>();

  private Discovery(DeviceOptions options, UserCache cache, Consumer<String> notices) {
    this.options = options;
    this.cached = new CachedDrivers(cache);
    this.notices = notices;
  }

  /**
   * Opens devices.
   *
   * @param manifests the drivers to use; if none, the system's and those in the cache
   * @param globs keep only devices whose id, name or driver matches one; if none, all
   * @param notices takes what the user should hear at once
   * @throws InputException if a manifest is none
   */
  public static DeviceSet open(
      List<Path> manifests,
      List<String> globs,
      DeviceOptions options,
      UserCache cache,
      Consumer<String> notices) {
    return openNamed(
        manifests.stream().map(Path::toString).toList(), globs, options, cache, notices);
  }

  /**
   * Does the same for drivers as users name them: a manifest's path, or {@code container:IMAGE}.
   */
  public static DeviceSet openNamed(
      List<String> drivers,
      List<String> globs,
      DeviceOptions options,
      UserCache cache,
      Consumer<String> notices) {
    Discovery discovery = new Discovery(options, cache, notices);
    try {
      List<Device> devices = discovery.openAll(drivers, globs);
      return new DeviceSet(devices, List.copyOf(discovery.problems), options);
    } finally {
      discovery.scouts.values().forEach(Worker::close);
    }
  }

  /** Returns the command that starts a worker on a manifest's driver, for a caller to talk to. */
  public static ProcessBuilder workerCommand(Path manifest) {
    return Driver.of(manifest, Optional.empty()).localWorker(false);
  }

  private List<Device> openAll(List<String> names, List<String> globs) {
    List<Driver> named =
        names.stream()
            .distinct()
            .map(name -> Driver.named(name, cached.loader()))
            .distinct()
            .toList();
    List<String> emulated = globs.stream().filter(Emulation::isNamedBy).toList();
    List<String> others = globs.stream().filter(glob -> !emulated.contains(glob)).toList();
    List<Driver> compilers = named.isEmpty() ? List.of(Driver.system(cached.loader())) : named;
    Emulation emulation = Emulation.open(emulated, compilers, options);
    problems.addAll(emulation.problems());
    List<Device> devices = new ArrayList<>();
    if (emulated.isEmpty() || !others.isEmpty()) {
      List<Found> found = named.isEmpty() ? installed() : named(named, emulation.sources());
      if (named.isEmpty()) {
        found = withoutLayered(found, others, notices);
      }
      devices.addAll(startAll(withUniqueIds(found), others));
    }
    devices.addAll(emulation.devices());
    return List.copyOf(devices);
  }

  private List<Found> installed() {
    List<Driver> drivers = new ArrayList<>(List.of(Driver.system(cached.loader())));
    drivers.addAll(cached.drivers());
    List<Found> found = withoutCopies(inParallel(drivers, this::list));
    if (found.isEmpty() && problems.isEmpty() && CachedDrivers.canUnpack()) {
      notices.accept(
          "No Vulkan driver found. Unpacking a software driver into " + cached.cache().packages());
      cached.unpack().ifPresent(why -> problem("unpacking a software driver failed: " + why));
      found = inParallel(cached.drivers(), this::list);
    }
    if (found.isEmpty() && (problems.isEmpty() || !options.validate())) {
      problem("no Vulkan device: " + Installing.driver() + ", or pass --driver");
    }
    return found;
  }

  /** Drops the devices of a layer over another API, but for those that a glob asks for. */
  static List<Found> withoutLayered(
      List<Found> found, List<String> globs, Consumer<String> notices) {
    List<Found> kept = new ArrayList<>();
    for (Found device : found) {
      DeviceInfo info = device.info();
      if (!info.driver().equals(LAYERED_DRIVER) || globs.stream().anyMatch(Discovery::namesLayer)) {
        kept.add(device);
      } else if (globs.isEmpty()) {
        notices.accept(
            "Leaving out " + info.name() + ", a layer over Direct3D; --device dozen runs it.");
      }
    }
    return kept;
  }

  /** A layered device has its GPU's name in its own, so a glob for that GPU would match it too. */
  private static boolean namesLayer(String glob) {
    return Stream.of(LAYERED_DRIVER, "microsoft", "direct3d")
        .anyMatch(glob.toLowerCase(Locale.ROOT)::contains);
  }

  /** Drops a cached driver's device when the system has the very same. */
  private static List<Found> withoutCopies(List<Found> found) {
    Map<DeviceInfo, Driver> firstSource = new HashMap<>();
    found.forEach(device -> firstSource.putIfAbsent(device.info(), device.driver()));
    return found.stream()
        .filter(device -> device.driver().equals(firstSource.get(device.info())))
        .toList();
  }

  /** A driver that serves only for emulation need have no device of its own. */
  private List<Found> named(List<Driver> drivers, List<Driver> emulators) {
    if (drivers.stream().anyMatch(driver -> driver.container().isEmpty())
        && loaderIgnoresManifests()) {
      problem("the Vulkan loader ignores --driver in an elevated process; run as a plain user");
      return List.of();
    }
    List<Found> found = inParallel(drivers, this::list);
    for (Driver driver : drivers) {
      if (scouts.containsKey(driver)
          && !emulators.contains(driver)
          && found.stream().noneMatch(f -> f.driver().equals(driver))) {
        String likely =
            "the Vulkan loader, the driver's library or its hardware is missing"
                + Installing.loader();
        problem(driver.label() + " gives no device: " + LoadFailure.of(driver, "").orElse(likely));
      }
    }
    return found;
  }

  private boolean loaderIgnoresManifests() {
    return Platform.get() == Platform.WINDOWS
        && !list(Driver.of(Path.of("no-such-driver.json"), Optional.empty())).isEmpty();
  }

  private List<Found> list(Driver driver) {
    List<Found> found = new ArrayList<>();
    try {
      Worker scout = OutsideKills.despite(() -> new Worker(driver, options.validate()));
      Optional.ofNullable(scouts.put(driver, scout)).ifPresent(Worker::close);
      for (int index = 0; index < scout.adapters().size(); index++) {
        Adapter adapter = scout.adapters().get(index);
        if (adapter.apiVersion() >= VULKAN_1_1) {
          long twin =
              scout.adapters().stream()
                  .limit(index)
                  .filter(other -> other.driverId() == adapter.driverId())
                  .filter(other -> other.deviceId() == adapter.deviceId())
                  .count();
          found.add(new Found(driver, index, (int) twin, DriverNames.describe(adapter)));
        } else {
          notices.accept("Leaving out " + adapter.name() + ", which lacks Vulkan 1.1.");
        }
      }
    } catch (WorkerLost e) {
      problem(driver.label() + " would not start: " + e.detail());
    }
    return found;
  }

  private static List<Found> withUniqueIds(List<Found> found) {
    List<DeviceInfo> infos = DriverNames.distinguish(found.stream().map(Found::info).toList());
    return IntStream.range(0, found.size())
        .mapToObj(
            i ->
                new Found(
                    found.get(i).driver(), found.get(i).index(), found.get(i).twin(), infos.get(i)))
        .toList();
  }

  private List<Device> startAll(List<Found> found, List<String> globs) {
    List<String> simulations = globs.stream().filter(SimulatedDevice::isNamedBy).toList();
    List<String> others = globs.stream().filter(glob -> !simulations.contains(glob)).toList();
    List<Found> chosen = others.isEmpty() && !globs.isEmpty() ? List.of() : choose(found, others);
    List<Device> devices = new ArrayList<>(inParallel(chosen, this::start));
    if (!simulations.isEmpty() && !found.isEmpty()) {
      Found host = simulationHost(chosen, found);
      devices.addAll(inParallel(plans(simulations), plan -> simulate(plan, host)));
    }
    return List.copyOf(devices);
  }

  /** A model may well hang its host, so a software driver comes first, and then a chosen device. */
  static Found simulationHost(List<Found> chosen, List<Found> found) {
    return Stream.concat(chosen.stream(), found.stream())
        .min(Comparator.comparing(device -> device.info().kind() != DeviceInfo.Kind.SOFTWARE))
        .orElseThrow();
  }

  private List<SimulatedDevice.Plan> plans(List<String> globs) {
    List<SimulatedDevice.Plan> all = SimulatedDevice.plans(Registry.builtIn());
    for (String glob : globs) {
      if (all.stream().noneMatch(plan -> matches(glob, plan.id()))) {
        String ids = all.stream().map(SimulatedDevice.Plan::id).collect(Collectors.joining(", "));
        problem("no device matches '" + glob + "'; the simulated devices are " + ids);
      }
    }
    return all.stream()
        .filter(plan -> globs.stream().anyMatch(glob -> matches(glob, plan.id())))
        .toList();
  }

  private List<Device> simulate(SimulatedDevice.Plan plan, Found host) {
    try {
      List<Device> started = start(host);
      return started.isEmpty() ? started : List.of(SimulatedDevice.open(plan, started.get(0)));
    } catch (WorkerLost e) {
      problems.add(new Problem(plan.id(), "would not start: " + e.detail()));
      return List.of();
    }
  }

  private List<Found> choose(List<Found> found, List<String> globs) {
    for (String glob : globs) {
      if (!found.isEmpty() && found.stream().noneMatch(device -> matches(glob, device.info()))) {
        String ids = found.stream().map(f -> f.info().id()).collect(Collectors.joining(", "));
        problem("no device matches '" + glob + "'; the devices are " + ids);
      }
    }
    return found.stream()
        .filter(
            device -> globs.isEmpty() || globs.stream().anyMatch(g -> matches(g, device.info())))
        .toList();
  }

  static boolean matches(String glob, DeviceInfo device) {
    return Stream.of(device.id(), device.name(), device.driver())
        .anyMatch(text -> matches(glob, text));
  }

  static boolean matches(String glob, String text) {
    String regex = Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text).matches();
  }

  private List<Device> start(Found found) {
    try {
      return List.of(OutsideKills.despite(() -> openOnce(found)));
    } catch (WorkerLost e) {
      problems.add(new Problem(found.info().id(), "would not start: " + e.detail()));
      return List.of();
    }
  }

  private Device openOnce(Found found) throws WorkerLost {
    Worker scout = scouts.remove(found.driver());
    Worker first = scout == null ? new Worker(found.driver(), options.validate()) : scout;
    GpuGuard guard = guards.computeIfAbsent(found.gpu(), gpu -> new GpuGuard(pace));
    return VulkanDevice.open(found.info(), found.driver(), first, found.index(), options, guard);
  }

  private void problem(String message) {
    problems.add(new Problem("", message));
  }

  private static <T, R> List<R> inParallel(List<T> items, Function<T, List<R>> function) {
    return Threads.map(items, Math.max(1, items.size()), function).stream()
        .flatMap(List::stream)
        .toList();
  }
}
