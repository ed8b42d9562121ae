package dev.gpudiff.harness.triage.export;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.results.DeviceInfo;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a trial's {@link Reproducer} to a folder, with a script for spirv-reduce if one can work.
 */
public final class Export {
  /**
   * How the user started gpudiff, so that the script can do the same.
   *
   * @param launch the command line that starts it
   * @param drivers the values of {@code --driver}, in a form that works from any folder
   * @param devices the values of {@code --device}
   */
  public record Origin(List<String> launch, List<String> drivers, List<String> devices) {}

  /** A device that runs the module rightly, and the drivers among which it was found. */
  private record Witness(DeviceInfo info, List<String> drivers) {}

  private final Path out;
  private final Origin origin;
  private final Consumer<String> notices;

  public Export(Path out, Origin origin, Consumer<String> notices) {
    this.out = out;
    this.origin = origin;
    this.notices = notices;
  }

  /** Takes a trial in which head has a module, and returns the names of the files. */
  public Set<String> write(Trial trial, DeviceSet devices) {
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
    if (trial.oracle().subject().isPrivate()) {
      remarks.add("**These files hold private code.**");
      notices.accept("These files hold private code.");
    }
    SortedMap<String, byte[]> files = reproducer.files(remarks);
    if (fault.isEmpty()) {
      notices.accept(
          (Failure.of(trial).isEmpty()
                  ? "Head was not seen to fail"
                  : "No one value shows the failure")
              + ", so there are no actual bytes and no "
              + Reproducer.TEST
              + ".");
    } else if (witness.isEmpty() && fault.get().needsWitness()) {
      notices.accept(
          "There is no "
              + Reproducer.TEST
              + ": no other device here runs this module rightly, so a smaller one could not be judged."
              + " If none does anywhere, the fault is the recompiler's: see 'gpudiff bisect rewrites'.");
    } else {
      String script =
          ReduceScript.prepare(origin.launch(), replayOptions(trial, devices.options(), witness));
      files.put(Reproducer.TEST, script.getBytes(StandardCharsets.UTF_8));
    }
    reproducer
        .amberObstacle()
        .ifPresent(
            what ->
                notices.accept(
                    "There is no "
                        + Reproducer.SCRIPT
                        + ": gpudiff cannot have Amber set up "
                        + what
                        + ", and this needs them."));
    write(files);
    return files.keySet();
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
      notices.accept(Reproducer.TEST + " could not be made executable; run it with sh.");
    }
  }

  /** Looks among the open devices, then the others of the same drivers, then the system's. */
  private Optional<Witness> witness(Reproducer reproducer, DeviceSet open) {
    Function<DeviceSet, Optional<DeviceInfo>> search =
        set -> set.devices().stream().filter(reproducer::isRightOn).map(Device::info).findFirst();
    Optional<Witness> found = search.apply(open).map(info -> new Witness(info, origin.drivers()));
    for (List<String> drivers : new LinkedHashSet<>(List.of(origin.drivers(), List.<String>of()))) {
      if (found.isEmpty()) {
        try (DeviceSet others =
            Discovery.openNamed(drivers, List.of(), open.options(), UserCache.locate(), notices)) {
          found = search.apply(others).map(info -> new Witness(info, drivers));
        }
      }
    }
    return found;
  }

  private List<String> replayOptions(
      Trial trial, DeviceOptions options, Optional<Witness> witness) {
    List<String> words = new ArrayList<>();
    origin.drivers().forEach(driver -> words.addAll(List.of("--driver", driver)));
    // A simulated device's host is among the devices that were chosen with it.
    boolean simulated = trial.bench().device().info().kind() == DeviceInfo.Kind.SIMULATED;
    Stream.concat(
            Stream.of(trial.result().device()),
            simulated ? origin.devices().stream() : Stream.empty())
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
}
