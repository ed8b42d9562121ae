package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.export.Export;
import dev.gpudiff.results.ExitCode;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes a stand-alone reproducer. */
@Command(
    name = "export",
    description =
        "Write head's dispatch for a driver team: an Amber script, the SPIR-V, the memory, a bug"
            + " text, and a script for spirv-reduce.")
final class ExportCommand extends FailureCommand {

  @Spec private @Nullable CommandSpec command;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write the files here.")
  private Path out = Path.of("");

  @Option(
      names = "--disclose",
      description = "Export a private case, whose program the files give away.")
  private boolean disclose;

  @Override
  void check(Subject subject, Sides sides) {
    if (subject.isPrivate() && !disclose) {
      throw new InputException(
          subject.name()
              + " is private, and an export gives its program away; add --disclose if you may");
    }
    ResultFolder.create(out);
  }

  @Override
  int workOn(Trial trial, DeviceSet devices) {
    if (!(trial.build() instanceof Build.Ready)) {
      print("Nothing to export: head gives no module that a driver may see.");
      return ExitCode.COULD_NOT_TEST;
    }
    Set<String> files =
        new Export(
                out,
                new Export.Origin(launch(), drivers(), values("--device").toList()),
                this::notice)
            .write(trial, devices);
    print(
        "Exported from " + trial.result().device() + " to " + out + ": " + String.join(" ", files));
    return ExitCode.OK;
  }

  /** Returns the values of {@code --driver}, in a form that works from any folder. */
  private List<String> drivers() {
    return values("--driver")
        .map(
            driver ->
                driver.startsWith("container:")
                    ? driver
                    : Path.of(driver).toAbsolutePath().toString())
        .toList();
  }

  private Stream<String> values(String option) {
    return Objects.requireNonNull(command).findOption(option).stringValues().stream();
  }

  private static List<String> launch() {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "--enable-native-access=ALL-UNNAMED",
        "-cp",
        classPath,
        Main.class.getName());
  }
}
