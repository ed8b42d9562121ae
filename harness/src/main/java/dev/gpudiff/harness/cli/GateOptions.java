package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DriverNames;
import dev.gpudiff.harness.engine.BaselineFile;
import dev.gpudiff.harness.engine.Concluder;
import dev.gpudiff.results.Gate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that demand more of a run than that no case fails. */
final class GateOptions {
  @Option(
      names = "--require",
      paramLabel = "DRIVER",
      description =
          "Exit 3 unless this driver ran every case that it supports, and compared any; repeatable.")
  private List<String> required = new ArrayList<>();

  @Option(names = "--strict", description = "Exit 1 also when any case is skipped.")
  private boolean strict;

  @Option(names = "--expect-change", description = "Exit 1 if no module differs between the sides.")
  private boolean expectChange;

  @Option(
      names = "--expect-identical",
      description =
          "Exit 1 if any module differs. Nothing is dispatched unless another option needs a device.")
  private boolean expectIdentical;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "Pass the failures and differences that this file accepts, and report its stale lines.")
  private @Nullable Path baseline;

  @Option(
      names = "--update-baseline",
      description = "Add the failures to the baseline, and remove its stale lines.")
  private boolean updateBaseline;

  Concluder concluder(boolean trustPasted) {
    if (updateBaseline && baseline == null) {
      throw new InputException("--update-baseline needs --baseline FILE");
    }
    return new Concluder(
        gate(trustPasted),
        Optional.ofNullable(baseline).map(file -> BaselineFile.read(file, updateBaseline)));
  }

  private Gate gate(boolean trustPasted) {
    if (expectChange && expectIdentical) {
      throw new InputException("give --expect-change or --expect-identical, not both");
    }
    for (String driver : required) {
      if (!DriverNames.ALL.contains(driver)) {
        throw new InputException(
            "--require "
                + driver
                + ": no such driver; give one of "
                + String.join(", ", DriverNames.ALL));
      }
    }
    Gate.Modules modules = expectChange ? Gate.Modules.SOME_DIFFER : Gate.Modules.ANY;
    return new Gate(
        strict, expectIdentical ? Gate.Modules.IDENTICAL : modules, required, trustPasted);
  }
}
