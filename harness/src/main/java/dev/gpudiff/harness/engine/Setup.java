package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.quirk.Registry;
import java.util.List;
import java.util.function.Supplier;

/**
 * What an engine works with. It calls each supplier at most once, on any thread.
 *
 * @param repeat how often each module is dispatched at least
 * @param devices opens the devices, which the engine then owns
 * @param quirks those that are probed for, and may explain wrong bytes
 */
public record Setup(
    DeviceOptions options,
    int repeat,
    Supplier<DeviceSet> devices,
    Supplier<Registry> quirks,
    Supplier<Cache> cache) {
  private static final Registry NO_QUIRKS = new Registry(List.of());

  /** Makes one with no quirks and no cache. */
  public Setup(DeviceOptions options, int repeat, Supplier<DeviceSet> devices) {
    this(options, repeat, devices, () -> NO_QUIRKS, () -> Cache.NONE);
  }

  /** Returns such a setup of devices that are open already. */
  public static Setup of(DeviceSet devices) {
    return new Setup(devices.options(), 1, () -> devices);
  }

  public Setup withRepeat(int runs) {
    return new Setup(options, runs, devices, quirks, cache);
  }

  public Setup withQuirks(Registry registry) {
    return new Setup(options, repeat, devices, () -> registry, cache);
  }

  public Setup withoutQuirks() {
    return withQuirks(NO_QUIRKS);
  }

  public Setup withCache(Cache other) {
    return new Setup(options, repeat, devices, quirks, () -> other);
  }
}
