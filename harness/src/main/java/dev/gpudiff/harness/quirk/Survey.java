package dev.gpudiff.harness.quirk;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.quirk.Quirk;
import dev.gpudiff.results.quirk.Registry;
import java.util.List;
import java.util.function.Predicate;

/** What the registry's safe probes showed on the devices of a run. */
public record Survey(Registry registry, List<Device> devices, List<ProbeResult> results) {
  /** Knows no quirk. */
  public static final Survey NONE = new Survey(new Registry(List.of()), List.of(), List.of());

  /** Runs every probe that cannot hang a GPU, on all devices at once. */
  public static Survey of(Registry registry, List<Device> devices, Cache cache) {
    List<List<ProbeResult>> byDevice =
        Threads.map(
            devices,
            Math.max(1, devices.size()),
            device ->
                registry.quirks().stream().map(new Prober(device, cache)::probeIfSafe).toList());
    return new Survey(registry, devices, byDevice.stream().flatMap(List::stream).toList());
  }

  /** Returns the quirks whose probe's status on a device meets a condition. */
  public List<Quirk> quirksOn(Device device, Predicate<ProbeResult.Status> condition) {
    return results.stream()
        .filter(result -> result.device().equals(device.info().id()))
        .filter(result -> condition.test(result.status()))
        .flatMap(result -> registry.find(result.quirk()).stream())
        .toList();
  }
}
