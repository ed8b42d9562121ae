package dev.gpudiff.results;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The demand of {@code --require}: that a driver ran every case that it supports. */
record Requirement(String driver, boolean trustPasted) {
  private static final int MOST_EXCUSES = 5;

  /** Returns why it is not met, if it is not. */
  Optional<String> unmetBy(RunResults run) {
    List<Optional<String>> shortfalls =
        run.devices().stream()
            .filter(device -> device.driver().equals(driver))
            .map(device -> shortfall(run, device).map(why -> device.id() + " " + why))
            .toList();
    if (shortfalls.contains(Optional.<String>empty())) {
      return Optional.empty();
    }
    Stream<String> stale =
        Stream.ofNullable(run.merged())
            .flatMap(merged -> merged.stale().stream())
            .filter(source -> source.origin().device().driver().equals(driver))
            .map(source -> "its results are stale (" + source.stale() + ")");
    String why =
        Stream.concat(shortfalls.stream().flatMap(Optional::stream), stale)
            .distinct()
            .limit(MOST_EXCUSES)
            .collect(Collectors.joining("; "));
    return Optional.of(
        "--require %s, but no device with that driver ran every case: %s"
            .formatted(driver, why.isEmpty() ? "there are no results from it" : why));
  }

  /** Returns whether the driver compared anything, whichever cases the other runs selected. */
  boolean hasEvidenceIn(RunResults run) {
    return run.believedDevices(trustPasted).stream()
        .anyMatch(
            device ->
                device.driver().equals(driver)
                    && device.kind().runsItsDriver()
                    && run.comparedOn(device) > 0);
  }

  private Optional<String> shortfall(RunResults run, DeviceInfo device) {
    if (!device.kind().runsItsDriver()) {
      return Optional.of("is only " + device.kind());
    }
    if (run.problems().stream().anyMatch(problem -> problem.device().equals(device.id()))) {
      return Optional.of("did not finish");
    }
    if (run.comparedOn(device) == 0) {
      return Optional.of(run.ranSomethingOn(device) ? "compared nothing" : "ran none of the cases");
    }
    return run.column(device).flatMap(this::shortfall);
  }

  private Optional<String> shortfall(Merged.Column column) {
    if (!column.problems().isEmpty()) {
      return Optional.of("did not finish");
    }
    if (!column.gap().isEmpty()) {
      return Optional.of(column.gap());
    }
    return column.pasted() && !trustPasted
        ? Optional.of("was pasted, which counts only with --trust-pasted")
        : Optional.empty();
  }
}
