package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.host.UserCache;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;

/** The options that every command has which gives verdicts. */
final class EngineOptions {
  private static final String EMULATED = "emulated:radv";

  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();
  @Mixin private CacheOptions cacheOptions = new CacheOptions();
  @Mixin private RegistryChoice registryChoice = new RegistryChoice();

  /** Checks the options, and opens nothing yet. */
  Setup setup(Consumer<String> notices) {
    DeviceOptions options = dispatchOptions.deviceOptions();
    return new Setup(
        options,
        dispatchOptions.repeat(),
        () -> deviceChoice.open(options, notices),
        registryChoice::read,
        () -> dispatchOptions.bypassesCache() ? Cache.NONE : cacheOptions.open(notices));
  }

  /** Sends a side that needs wave-wide subgroups to RADV's compiler, if no device here has them. */
  void suitDevicesTo(Sides sides, Engine engine, Consumer<String> notices) {
    if (sides.needWaveWideSubgroups()
        && !deviceChoice.isGiven()
        && engine.devices().devices().stream()
            .allMatch(device -> device.profile().subgroupSize() < Integer.SIZE)) {
      notices.accept(
          "A side needs subgroups as wide as the wave, which no device here has; using "
              + EMULATED
              + ".");
      DeviceOptions options = engine.devices().options();
      engine.replaceDevices(
          () ->
              Discovery.openNamed(
                  List.of(), List.of(EMULATED), options, UserCache.locate(), notices));
    }
  }

  DeviceChoice devices() {
    return deviceChoice;
  }

  /** Returns whether any option was given that means nothing without a device. */
  boolean asksForDevices() {
    return deviceChoice.isGiven() || dispatchOptions.isGiven();
  }
}
