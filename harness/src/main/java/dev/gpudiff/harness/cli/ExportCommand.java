package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.export.Fault;
import dev.gpudiff.harness.triage.export.ReduceScript;
import dev.gpudiff.harness.triage.export.Reproducer;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ExitCode;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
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
  /** A device that runs the module rightly, and the drivers among which it was found. */
  private record Witness(DeviceInfo info, List<String> drivers) {}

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
  void check(Case subject, Sides sides) {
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
    Reproducer reproducer = new Reproducer(trial);
    List<String> remarks = new ArrayList<>();
    Optional<Fault> fault = reproducer.fault();
    Optional<Witness> witness = fault.flatMap(present -> witness(reproducer, devices));
    witness.ifPresent(
        found ->
            remarks.add(
                "The same module is right on "
                    + found.info().driver()
                    + " "
                    + found.info().driverVersion()
                    + "."));
    if (trial.oracle().guest().isPrivate()) {
      remarks.add("**These files hold private code.**");
      notice("These files hold private code.");
    }
    SortedMap<String, byte[]> files = reproducer.files(remarks);
    if (fault.isEmpty()) {
      notice(
          "Head was not seen to fail, so there are no actual bytes and no "
              + Reproducer.TEST
              + ".");
    } else if (witness.isEmpty() && fault.get().needsWitness()) {
      notice(
          "There is no "
              + Reproducer.TEST
              + ": no other device here runs this module rightly, so a smaller one could not be judged."
              + " If none does anywhere, the fault is the recompiler's: see 'gpudiff bisect rewrites'.");
    } else {
      String script =
          ReduceScript.prepare(launch(), replayOptions(trial, devices.options(), witness));
      files.put(Reproducer.TEST, script.getBytes(StandardCharsets.UTF_8));
    }
    reproducer
        .amberObstacle()
        .ifPresent(
            what ->
                notice(
                    "There is no "
                        + Reproducer.SCRIPT
                        + ": Amber cannot set up "
                        + what
                        + ", and this needs them."));
    write(files);
    print(
        "Exported from "
            + trial.result().device()
            + " to "
            + out
            + ": "
            + String.join(" ", files.keySet()));
    return ExitCode.OK;
  }

  private void write(Map<String, byte[]> files) {
    for (String optional : List.of(Reproducer.SCRIPT, Reproducer.TEST)) {
      if (!files.containsKey(optional) && Files.exists(out.resolve(optional))) {
        throw new InputException(
            out.resolve(optional)
                + " is of another export, and would be taken for this one's; choose another folder");
      }
    }
    try (OutputFolder folder = new OutputFolder(out)) {
      files.forEach(folder::addFile);
      folder.commit();
    }
    if (files.containsKey(Reproducer.TEST)
        && !out.resolve(Reproducer.TEST).toFile().setExecutable(true)) {
      notice(Reproducer.TEST + " could not be made executable; run it with sh.");
    }
  }

  /** Looks among the open devices, then the others of the same drivers, then the system's. */
  private Optional<Witness> witness(Reproducer reproducer, DeviceSet open) {
    Function<DeviceSet, Optional<DeviceInfo>> search =
        set -> set.devices().stream().filter(reproducer::isRightOn).map(Device::info).findFirst();
    Optional<Witness> found = search.apply(open).map(info -> new Witness(info, drivers()));
    for (List<String> drivers : new LinkedHashSet<>(List.of(drivers(), List.<String>of()))) {
      if (found.isEmpty()) {
        try (DeviceSet others =
            Discovery.openNamed(
                drivers, List.of(), open.options(), UserCache.locate(), this::notice)) {
          found = search.apply(others).map(info -> new Witness(info, drivers));
        }
      }
    }
    return found;
  }

  private List<String> replayOptions(
      Trial trial, DeviceOptions options, Optional<Witness> witness) {
    List<String> words = new ArrayList<>();
    drivers().forEach(driver -> words.addAll(List.of("--driver", driver)));
    // A simulated device's host is among the devices that were chosen with it.
    boolean simulated = trial.bench().device().info().kind() == DeviceInfo.Kind.SIMULATED;
    Stream.concat(
            Stream.of(trial.result().device()), simulated ? values("--device") : Stream.empty())
        .distinct()
        .forEach(glob -> words.addAll(List.of("--device", glob)));
    witness.ifPresent(
        found -> {
          found.drivers().forEach(driver -> words.addAll(List.of("--witness-driver", driver)));
          words.addAll(List.of("--witness", found.info().id()));
        });
    words.addAll(List.of("--timeout", Double.toString(options.timeout().toMillis() / 1000.0)));
    if (options.validate()) {
      words.add("--validate");
    }
    return words;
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
