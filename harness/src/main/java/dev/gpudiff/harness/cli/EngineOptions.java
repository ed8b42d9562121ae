package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.engine.Setup;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;

/** The options that every command has which gives verdicts. */
final class EngineOptions {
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

  DeviceChoice devices() {
    return deviceChoice;
  }

  /** Returns whether any option was given that means nothing without a device. */
  boolean asksForDevices() {
    return deviceChoice.isGiven() || dispatchOptions.isGiven();
  }
}
