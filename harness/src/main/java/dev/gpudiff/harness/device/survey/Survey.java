package dev.gpudiff.harness.device.survey;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.host.Pending;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.results.ProbeResult;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What the registry's safe probes showed on the devices of a run. */
public final class Survey {
  /** Knows no quirk. */
  public static final Survey NONE = new Survey(new Registry(List.of()), List.of(), List.of());

  private final Registry registry;
  private final List<Device> devices;
  private final Supplier<List<ProbeResult>> results;

  /** Takes results that are known already. */
  public Survey(Registry registry, List<Device> devices, List<ProbeResult> results) {
    this(registry, devices, () -> results);
  }

  private Survey(Registry registry, List<Device> devices, Supplier<List<ProbeResult>> results) {
    this.registry = registry;
    this.devices = devices;
    this.results = results;
  }

  /** Runs every probe that cannot hang a GPU, on all devices at once. */
  public static Survey of(Registry registry, List<Device> devices, Cache cache) {
    return new Survey(registry, devices, probe(registry, devices, cache));
  }

  /** Starts the same, and returns at once. Whoever asks for a result waits for them all. */
  public static Survey start(Registry registry, List<Device> devices, Cache cache) {
    return new Survey(
        registry, devices, Pending.start("survey", () -> probe(registry, devices, cache)));
  }

  private static List<ProbeResult> probe(Registry registry, List<Device> devices, Cache cache) {
    List<List<ProbeResult>> byDevice =
        Threads.map(
            devices,
            Math.max(1, devices.size()),
            device ->
                // A GPU's cases wait for its probes.
                Threads.map(
                    registry.quirks(),
                    device.usesGpu() ? Threads.cores() : 1,
                    new Prober(device, cache)::probeIfLikely));
    return byDevice.stream().flatMap(List::stream).toList();
  }

  /** Returns the quirks that were looked for. */
  public Registry registry() {
    return registry;
  }

  /** Returns the devices that were probed. */
  public List<Device> devices() {
    return devices;
  }

  /** Returns a result for each device and quirk. */
  public List<ProbeResult> results() {
    return results.get();
  }

  /** Returns the quirks whose probe's status on a device meets a condition. */
  public List<Quirk> quirksOn(Device device, Predicate<ProbeResult.Status> condition) {
    return results().stream()
        .filter(result -> result.device().equals(device.info().id()))
        .filter(result -> condition.test(result.status()))
        .flatMap(result -> registry.find(result.quirk()).stream())
        .toList();
  }
}
