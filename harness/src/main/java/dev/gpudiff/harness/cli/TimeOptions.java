package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.engine.Race;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import java.util.Optional;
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

  Optional<Race> race(Workload workload, Sides sides) {
    if (rounds != null && (!time || rounds < 1)) {
      throw new InputException("--rounds " + rounds + ": give 1 or more, with --time");
    }
    OptionalInt each = rounds == null ? OptionalInt.empty() : OptionalInt.of(rounds);
    return time ? Optional.of(new Race(workload, sides, each)) : Optional.empty();
  }
}
