package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Prober;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.quirk.ProbeFile;
import dev.gpudiff.harness.quirk.ProbeTable;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.Recorder;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ResultsJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Runs the probes. */
@Command(
    name = "probe",
    description =
        "Run the quirks' probes on every device. Exit 1 if a result is new, stale or other, unless"
            + " it is recorded.")
final class QuirksProbeCommand extends Subcommand {
  @Parameters(paramLabel = "QUIRK", description = "Run only these quirks' probes (default: all).")
  private List<String> names = new ArrayList<>();

  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @ParentCommand private QuirksCommand parent = new QuirksCommand();

  @Option(
      names = "--hazardous",
      description = "Run the probes that can hang a GPU on hardware too, not only on software.")
  private boolean hazardous;

  @Option(names = "--record", description = "Write what was seen into the registry.")
  private boolean record;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write a result file for each driver here.")
  private @Nullable Path out;

  @Option(names = "--json", description = "Print a JSON array, for scripts.")
  private boolean json;

  @Override
  public Integer call() {
    List<Quirk> quirks = parent.chosen(names);
    Optional<Recorder> recorder =
        record ? Optional.of(parent.registry().recorder()) : Optional.empty();
    Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::create);
    try (DeviceSet set = deviceChoice.open(DeviceOptions.DEFAULTS, this::notice)) {
      if (record) {
        set.devices().forEach(device -> Recorder.requireMeasured(device.info()));
      }
      List<ProbeFile> files =
          Threads.map(set.devices(), Threads.cores(), device -> probe(device, quirks));
      if (json) {
        printDocument(ResultsJson.toJson(files));
      } else if (!files.isEmpty()) {
        ProbeTable.lines(quirks, files).forEach(this::print);
      }
      for (ProbeFile file : files) {
        folder.ifPresent(target -> notice("Wrote " + file.writeInto(target.path())));
        recorder.ifPresent(target -> target.record(file).forEach(this::notice));
      }
      List<RunResults.Problem> problems = set.allProblems();
      problems.forEach(problem -> notice("gpudiff: " + problem));
      boolean news =
          files.stream().flatMap(file -> file.probes().stream()).anyMatch(r -> r.status().isNews());
      if (news && !record) {
        return ExitCode.FAILED;
      }
      return problems.isEmpty() ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
    }
  }

  /** Hazardous probes go last, so that a lost device costs no other result. */
  private ProbeFile probe(Device device, List<Quirk> quirks) {
    Prober prober = new Prober(device, Cache.NONE);
    boolean mayHang = hazardous || !device.usesGpu();
    List<ProbeResult> results = new ArrayList<>();
    quirks.stream()
        .sorted(Comparator.comparing(quirk -> quirk.probe().hazardous()))
        .forEachOrdered(
            quirk -> results.add(mayHang ? prober.probe(quirk) : prober.probeIfSafe(quirk)));
    results.sort(Comparator.comparing(ProbeResult::quirk));
    return new ProbeFile(ProbeFile.FORMAT, device.info(), results);
  }
}
