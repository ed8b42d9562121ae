package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.importer.glsl.GlslCheck;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.report.Findings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks imported shaders against their originals. */
@Command(
    name = "check-glsl",
    description =
        "Dispatch the originals of imported shaders on every device, and hold their bytes against"
            + " the cases' expected values. It needs no RADV, and writes nothing.")
final class CheckGlslCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "What import glsl was given.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--cases",
      required = true,
      paramLabel = "DIR",
      description = "Where it wrote the cases.")
  private Path cases = Path.of("");

  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();

  @Override
  public Integer call() {
    RunResults results;
    try (DeviceSet devices = deviceChoice.open(DeviceOptions.DEFAULTS, this::notice)) {
      results = GlslCheck.run(paths, cases, devices);
    }
    results.devices().forEach(device -> print("device  " + device.id() + ": " + device.name()));
    for (CaseResult each : results.results()) {
      if (each.standing() != Standing.PASSED) {
        print(each.standing() + ": " + each.name() + " on " + each.device() + ": " + why(each));
      }
    }
    Gate.Decision decision = Gate.LENIENT.decide(results);
    decision.reasons().forEach(this::print);
    print(results.tally().toString());
    return decision.exitCode();
  }

  private static String why(CaseResult result) {
    return result.mismatches().stream()
        .findFirst()
        .map(first -> "its elements differ, first " + Findings.values(first))
        .orElse(result.head().detail().isEmpty() ? result.reason() : result.head().detail());
  }
}
