package dev.gpudiff.results.baseline;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.PartResults;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a run showed, in a baseline's terms. */
final class Observed {
  private final Map<String, DeviceInfo> devices = new HashMap<>();
  private final Set<String> drivers = new HashSet<>();
  private final Set<Acceptance.Subject> selected = new HashSet<>();
  private final Set<Acceptance.Subject> tested = new HashSet<>();
  private final Set<Acceptance> wrong = new HashSet<>();
  private final Map<Acceptance, String> failures = new LinkedHashMap<>();
  private final boolean sharded;

  Observed(RunResults run, List<DeviceInfo> believed) {
    sharded = run.selection().shards() > 1;
    run.devices().forEach(device -> devices.put(device.id(), device));
    Set<String> heeded = believed.stream().map(DeviceInfo::id).collect(Collectors.toSet());
    run.results().stream().filter(result -> heeded.contains(result.device())).forEach(this::add);
  }

  private void add(CaseResult result) {
    Acceptance.Subject subject = subject(result);
    drivers.add(subject.driver());
    selected.add(subject);
    if (result.verdict() != Verdict.UNSUPPORTED) {
      tested.add(subject);
    }
    acceptanceOf(result).ifPresent(wrong::add);
    if (result.standing() == Standing.FAILED) {
      String parts =
          PartResults.mnemonics(
              result.otherParts().stream()
                  .filter(part -> part.verdict().standing(true) == Standing.FAILED)
                  .map(PartResults.Part::mnemonic));
      acceptanceOf(result).ifPresent(line -> failures.put(line, parts));
    }
  }

  Acceptance.Subject subject(CaseResult result) {
    return Acceptance.Subject.of(Objects.requireNonNull(devices.get(result.device())), result);
  }

  /** Returns the line that would accept a result, if it has anything to accept. */
  Optional<Acceptance> acceptanceOf(CaseResult result) {
    return result.verdict().standing(true) == Standing.FAILED
        ? subject(result).accepting(result)
        : Optional.empty();
  }

  /** Returns the lines that would accept its failures, in order, each with its failing parts. */
  Map<Acceptance, String> failures() {
    return failures;
  }

  /** Returns whether the line's case ran on its driver, and never went wrong as the line says. */
  boolean refutes(Acceptance line) {
    return tested.contains(line.subject()) && !wrong.contains(line);
  }

  /** Returns whether the line's driver ran the whole selection, and its case was not in it. */
  boolean lacksCaseOf(Acceptance line) {
    return !sharded
        && drivers.contains(line.subject().driver())
        && !selected.contains(line.subject());
  }
}
