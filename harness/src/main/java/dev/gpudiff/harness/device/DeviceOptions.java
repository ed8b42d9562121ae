package dev.gpudiff.harness.device;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How devices run jobs.
 *
 * @param timeout for one dispatch
 * @param compileTimeout for the driver to compile one module
 * @param validate whether the Khronos validation layer is on
 */
public record DeviceOptions(Duration timeout, Duration compileTimeout, boolean validate) {
  /** What applies unless the user says otherwise. */
  public static final DeviceOptions DEFAULTS =
      new DeviceOptions(Duration.ofSeconds(10), Duration.ofMinutes(5), false);

  /** Returns these options with another timeout, which compiling's is never shorter than. */
  public DeviceOptions withTimeout(Duration limit) {
    return new DeviceOptions(limit, Collections.max(List.of(limit, compileTimeout)), validate);
  }

  /** Returns these options with the validation layer on or off. */
  public DeviceOptions withValidation(boolean on) {
    return new DeviceOptions(timeout, compileTimeout, on);
  }
}
