package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that time the sides. */
final class TimeOptions {
  @Option(names = "--time", description = "Also compare cold pipeline creation and dispatch time.")
  private boolean time;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description =
          "With --time, give every case N rounds of ABBA (default: fewer for more cases).")
  private @Nullable Integer rounds;

  boolean isOn() {
    return time;
  }

  OptionalInt rounds() {
    if (rounds != null && (!time || rounds < 1)) {
      throw new InputException("--rounds " + rounds + ": give 1 or more, with --time");
    }
    return rounds == null ? OptionalInt.empty() : OptionalInt.of(rounds);
  }
}
