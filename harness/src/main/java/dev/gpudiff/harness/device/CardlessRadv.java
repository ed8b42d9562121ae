package dev.gpudiff.harness.device;

import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.host.Installing;
import dev.gpudiff.results.DeviceInfo;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A worker in which RADV lists a gfx1030 that is not there. Mesa 22.3 has a null device for that.
 * Any other release is given Mesa's DRM shim, a library that stands in for the kernel's driver.
 *
 * @param driver starts more such workers
 * @param index the device's among the worker's adapters
 */
record CardlessRadv(Driver driver, Worker worker, int index, boolean hasShim) {
  private static final String SHIM = "libamdgpu_noop_drm_shim.so";
  private static final String GPU = "navi21";

  /**
   * Starts one; nothing if the driver shows no sign of RADV.
   *
   * @throws RadvException if it does, and RADV lists no such device
   */
  static Optional<CardlessRadv> start(Driver driver, boolean validate)
      throws WorkerLost, RadvException {
    boolean bringsShim = driver.library(Pattern.quote(SHIM)).isPresent();
    Optional<String> version = Optional.empty();
    if (!bringsShim) {
      Driver forced = driver.with("RADV_FORCE_FAMILY", GPU);
      Worker worker = new Worker(forced, validate);
      version = radvs(worker).map(DeviceInfo::driverVersion).findFirst();
      if (version.filter(own -> own.startsWith("22.3.")).isPresent() && indexIn(worker) >= 0) {
        return Optional.of(new CardlessRadv(forced, worker, indexIn(worker), false));
      }
      worker.close();
    }
    Driver shimmed = driver.with("LD_PRELOAD", SHIM).with("AMDGPU_GPU_ID", GPU);
    Worker worker = new Worker(shimmed, validate);
    if (indexIn(worker) >= 0) {
      return Optional.of(new CardlessRadv(shimmed, worker, indexIn(worker), true));
    }
    worker.close();
    Optional<String> failure = LoadFailure.of(driver, "radeon");
    if (failure.isPresent()) {
      throw new RadvException("RADV does not load from " + driver.label() + ": " + failure.get());
    } else if (bringsShim) {
      throw new RadvException(
          "RADV of %s lists no %s under Mesa's DRM shim. %s"
              .formatted(driver.label(), GPU, String.join("\n", worker.lastWords()))
              .strip());
    } else if (version.isPresent()) {
      throw new RadvException(
          "RADV of Mesa %s needs %s: %s".formatted(version.get(), SHIM, Installing.radv()));
    }
    return Optional.empty();
  }

  /**
   * Says that a driver shows no sign of RADV. From Mesa 26 on, RADV shows none without the shim.
   */
  static String absentFrom(Driver driver) {
    return "%s has no RADV, or has no %s for it: %s"
        .formatted(driver.label(), SHIM, Installing.radv());
  }

  private static Stream<DeviceInfo> radvs(Worker worker) {
    return worker.adapters().stream()
        .map(DriverNames::describe)
        .filter(info -> info.driver().equals("radv"));
  }

  private static int indexIn(Worker worker) {
    return IntStream.range(0, worker.adapters().size())
        .filter(
            index -> {
              DeviceInfo info = DriverNames.describe(worker.adapters().get(index));
              return info.driver().equals("radv")
                  && info.name().toLowerCase(Locale.ROOT).contains(GPU);
            })
        .findFirst()
        .orElse(-1);
  }
}
