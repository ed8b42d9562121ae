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

  private static final Duration LEAST_TO_COMPILE = Duration.ofMinutes(1);
  private static final Duration TO_COMPILE_A_WORD = Duration.ofMillis(4);

  /**
   * Returns how long a module may take to compile, which depends on nothing but its size. A sound
   * driver needs a hundredth of it.
   */
  Duration compileDeadline(int words) {
    Duration bySize = LEAST_TO_COMPILE.plus(TO_COMPILE_A_WORD.multipliedBy(words));
    return Collections.min(List.of(Collections.max(List.of(timeout, bySize)), compileTimeout));
  }

  /** Returns these options with another timeout, which compiling's is never shorter than. */
  public DeviceOptions withTimeout(Duration limit) {
    return new DeviceOptions(limit, Collections.max(List.of(limit, compileTimeout)), validate);
  }

  /** Returns these options with the validation layer on or off. */
  public DeviceOptions withValidation(boolean on) {
    return new DeviceOptions(timeout, compileTimeout, on);
  }
}
