package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DeviceOptions;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how modules are dispatched. */
final class DispatchOptions {
  private static final double SHORTEST_TIMEOUT = 0.001;
  private static final int LONGEST_TIMEOUT = 86_400;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Dispatch each module at least N times (default: 1).")
  private @Nullable Integer repeat;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "Time for one dispatch (default: 10). Compiling has up to 300 s, or this if it is more.")
  private @Nullable Double timeout;

  @Option(names = "--validate", description = "Turn the Khronos validation layer on.")
  private boolean validate;

  boolean isGiven() {
    return repeat != null || timeout != null || validate;
  }

  /** Returns whether the user asked for something that only a real dispatch gives. */
  boolean bypassesCache() {
    return repeat != null || validate;
  }

  int repeat() {
    if (repeat != null && repeat < 1) {
      throw new InputException("--repeat " + repeat + ": give 1 or more");
    }
    return Objects.requireNonNullElse(repeat, 1);
  }

  DeviceOptions deviceOptions() {
    DeviceOptions options = DeviceOptions.DEFAULTS.withValidation(validate);
    if (timeout == null) {
      return options;
    }
    if (!(timeout >= SHORTEST_TIMEOUT && timeout <= LONGEST_TIMEOUT)) {
      throw new InputException(
          "--timeout "
              + timeout
              + ": give seconds from "
              + SHORTEST_TIMEOUT
              + " to "
              + LONGEST_TIMEOUT);
    }
    return options.withTimeout(Duration.ofMillis(Math.round(timeout * 1000)));
  }
}
