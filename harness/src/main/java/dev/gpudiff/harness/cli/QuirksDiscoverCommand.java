package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Discoverer;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.QuirkText;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.quirk.sweep.Disagreement;
import dev.gpudiff.harness.quirk.sweep.Sweep;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.PlainText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Looks for quirks. */
@Command(
    name = "discover",
    description =
        "Sweep single SPIR-V operations over edge values, and draft a quirk file for each new"
            + " disagreement with the specification or between devices.")
final class QuirksDiscoverCommand extends Subcommand {
  @Parameters(
      paramLabel = "OPERATION",
      description = "Sweep only these, such as FAdd or PackHalf2x16 (default: all).")
  private List<String> operations = new ArrayList<>();

  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @ParentCommand private QuirksCommand parent = new QuirksCommand();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the drafts here (default: quirk-drafts). No file is replaced.")
  private Path out = Path.of("quirk-drafts");

  @Override
  public Integer call() {
    List<String> chosen = chosenOperations();
    Registry registry = parent.registry().read();
    ResultFolder.create(out);
    try (DeviceSet set = deviceChoice.open(DeviceOptions.DEFAULTS, this::notice)) {
      if (!set.devices().isEmpty()) {
        report(sweep(chosen, Survey.of(registry, set.devices(), Cache.NONE)), chosen, set);
      }
      List<RunResults.Problem> problems = set.allProblems();
      problems.forEach(problem -> notice("gpudiff: " + problem));
      return problems.isEmpty() ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
    }
  }

  private List<String> chosenOperations() {
    List<String> all = Sweep.operationNames();
    for (String operation : operations) {
      if (!all.contains(operation)) {
        throw new InputException(
            "no sweep of '" + operation + "'; give one of " + String.join(", ", all));
      }
    }
    return operations.isEmpty() ? all : operations.stream().distinct().toList();
  }

  private List<Discoverer.Finding> sweep(List<String> chosen, Survey survey) {
    List<Discoverer.Finding> findings = new ArrayList<>();
    try (Progress progress = new Progress("operations", chosen.size(), err())) {
      for (String operation : chosen) {
        findings.addAll(new Discoverer(survey).sweep(operation));
        progress.step();
      }
    }
    return findings;
  }

  private void report(List<Discoverer.Finding> findings, List<String> chosen, DeviceSet set) {
    for (Discoverer.Finding finding : findings) {
      Disagreement found = finding.disagreement();
      String devices =
          found.devices().stream().map(DeviceInfo::id).collect(Collectors.joining(", "));
      print(
          "%s on %s: %s, tuples: %d"
              .formatted(found.label(), devices, found.kind(), found.count()));
      print("  " + found.about());
      print(
          "  "
              + (finding.known().isEmpty()
                  ? draft(finding)
                  : "known: " + String.join(", ", finding.known())));
    }
    long known = findings.stream().filter(finding -> !finding.known().isEmpty()).count();
    print(
        "%d new, %d known (operations: %d, devices: %d)"
            .formatted(findings.size() - known, known, chosen.size(), set.devices().size()));
  }

  private String draft(Discoverer.Finding finding) {
    Quirk draft = finding.disagreement().draft();
    Path file = out.resolve(draft.name() + Registry.SUFFIX);
    if (Files.exists(file)) {
      return PlainText.of("kept the earlier draft " + file);
    }
    QuirkText.writeDraft(draft, file);
    return PlainText.of(
        "drafted " + file + (finding.confirmed() ? "" : "; its probe has not been seen to fire"));
  }
}
