package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.importer.glsl.GlslCheck;
import dev.gpudiff.harness.importer.glsl.GlslCheck.Finding;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Tally;
import dev.gpudiff.results.report.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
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
    List<Finding> findings;
    try (DeviceSet devices = deviceChoice.open(DeviceOptions.DEFAULTS, this::notice)) {
      findings = GlslCheck.run(paths, cases, devices);
      devices
          .devices()
          .forEach(
              device ->
                  print(
                      PlainText.of("device  " + device.info().id() + ": " + device.info().name())));
    }
    for (Finding each : findings) {
      if (each.standing() != Standing.PASSED) {
        print(
            PlainText.of(
                each.standing()
                    + ": "
                    + each.name()
                    + " on "
                    + each.device()
                    + ": "
                    + each.detail()));
      }
    }
    List<Standing> standings = findings.stream().map(Finding::standing).toList();
    Tally tally =
        new Tally(
            Collections.frequency(standings, Standing.PASSED),
            Collections.frequency(standings, Standing.FAILED),
            Collections.frequency(standings, Standing.SKIPPED));
    print(tally.toString());
    if (tally.failed() > 0) {
      return ExitCode.FAILED;
    }
    return tally.passed() > 0 ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
  }
}
