package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.quirk.model.Model;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A device that rewrites each module by the models of one driver's quirks, and runs the result on
 * another device, which it owns. It is a prediction, and never a measurement of that driver.
 */
final class SimulatedDevice implements Device {
  private static final String PREFIX = "simulated:";

  /** AMD's own Vulkan driver is known by the system that it ships on. */
  private static final Map<String, String> ALIASES = Map.of("amd-proprietary", "amd-windows");

  /** A driver that can be simulated, and those of its quirks that have a model. */
  record Plan(String driver, List<Quirk> quirks) {
    String id() {
      return PREFIX + ALIASES.getOrDefault(driver, driver);
    }
  }

  private final Device host;
  private final List<Model> models;
  private final DeviceInfo info;
  private DeviceProfile profile;

  private SimulatedDevice(Plan plan, Device host) {
    this.host = host;
    profile = host.profile();
    models = plan.quirks().stream().flatMap(quirk -> quirk.behaviour().stream()).toList();
    DeviceInfo real = host.info();
    String on = real.driver() + " " + real.driverVersion();
    String quirks = plan.quirks().stream().map(Quirk::name).collect(Collectors.joining(", "));
    info =
        new DeviceInfo(
            plan.id(),
            "a simulation, on " + real.name(),
            DeviceInfo.Kind.SIMULATED,
            plan.driver(),
            "models on " + on,
            "the models of " + quirks + ", on " + on + " " + real.driverInfo(),
            real.apiVersion(),
            real.vendorId(),
            real.deviceId(),
            real.pipelineCacheUuid());
  }

  /** Opens one, and measures its floats through the models, as a real device's are measured. */
  static SimulatedDevice open(Plan plan, Device host) throws WorkerLost {
    SimulatedDevice device = new SimulatedDevice(plan, host);
    try {
      device.profile = Probes.measure(host.profile(), device::probe);
      return device;
    } catch (WorkerLost e) {
      device.close();
      throw e;
    }
  }

  /** Returns whether a glob asks for simulated devices, which no other glob matches. */
  static boolean isNamedBy(String glob) {
    return glob.toLowerCase(Locale.ROOT).startsWith("simulated");
  }

  /** Returns a plan for each driver that has a quirk with a model. */
  static List<Plan> plans(Registry registry) {
    Map<String, List<Quirk>> byDriver = new TreeMap<>();
    for (Quirk quirk : registry.quirks()) {
      if (quirk.model().isPresent()) {
        quirk
            .drivers()
            .forEach(
                driver -> byDriver.computeIfAbsent(driver, key -> new ArrayList<>()).add(quirk));
      }
    }
    return byDriver.entrySet().stream()
        .map(each -> new Plan(each.getKey(), each.getValue()))
        .toList();
  }

  @Override
  public Ending dispatch(Job job) {
    return simulate(job, host::dispatch);
  }

  @Override
  public Ending probe(Job job) {
    return simulate(job, host::probe);
  }

  private Ending simulate(Job job, Function<Job, Ending> onHost) {
    Function<Job, Ending> run = onHost;
    for (int index = models.size() - 1; index >= 0; index--) {
      Model model = models.get(index);
      Function<Job, Ending> rest = run;
      run = given -> model.simulate(given, rest);
    }
    return run.apply(job);
  }

  @Override
  public boolean usesGpu() {
    return host.usesGpu();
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
  public Optional<String> retirement() {
    return host.retirement();
  }

  @Override
  public void close() {
    host.close();
  }
}
