package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.engine.Base;
import dev.gpudiff.harness.engine.Concluder;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Shard;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.side.RunScope;
import dev.gpudiff.harness.side.Scope;
import dev.gpudiff.harness.side.pair.ModulePairs;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.PlainText;
import dev.gpudiff.results.report.TerminalReport;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The main job. */
@Command(
    name = "run",
    description = "Run cases through base and head on every device, and compare the bytes.")
final class RunCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH-or-GLOB",
      description =
          "Case files, AnyPS5 dumps and logs, folders, or names of built-in cases (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Mixin private WorkloadOptions workloadOptions = new WorkloadOptions();
  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private StandInOptions standInOptions = new StandInOptions();
  @Mixin private EngineOptions engineOptions = new EngineOptions();
  @Mixin private GateOptions gateOptions = new GateOptions();
  @Mixin private TimeOptions timeOptions = new TimeOptions();

  @Option(names = "--shard", paramLabel = "K/N", description = "Run only part K, from 1, of N.")
  private @Nullable String shard;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the result files and reports here.")
  private @Nullable Path out;

  @Option(
      names = "--quiet",
      description = "Print only the last line, and on standard error any demand that was not met.")
  private boolean quiet;

  @Override
  PrintWriter err() {
    return quiet ? new PrintWriter(Writer.nullWriter()) : super.err();
  }

  @Override
  public Integer call() {
    return run().decision().exitCode();
  }

  /** Runs the cases, writes the files and prints the report. */
  Conclusion run() {
    Optional<Base> standIn;
    try {
      standIn = standInOptions.base(sideOptions.earlierResults(), engineOptions.devices());
    } finally {
      // Not sooner, since base may be one of those files.
      Optional.ofNullable(out).ifPresent(ResultFolder::setAside);
    }
    Setup setup = engineOptions.setup(this::notice);
    if (standInOptions.isGitBisect()) {
      setup = setup.withoutQuirks();
    }
    if (standInOptions.isGitBisect() || timeOptions.isOn()) {
      setup = setup.withCache(Cache.NONE);
    }
    Conclusion conclusion;
    try (Engine engine = new Engine(setup)) {
      conclusion = conclude(engine, standIn);
      engine.cacheTrouble().ifPresent(why -> notice("The cache could not be written: " + why));
    }
    if (quiet) {
      conclusion.decision().reasons().forEach(why -> super.err().println(PlainText.continued(why)));
      printReport(List.of(conclusion.run().tally().toString()));
    } else {
      printReport(TerminalReport.lines(conclusion.run(), conclusion.decision()));
    }
    return conclusion;
  }

  /** Devices open while cases load and sides are built. */
  private Conclusion conclude(Engine engine, Optional<Base> standIn) {
    Concluder concluder = gateOptions.concluder(false);
    OptionalInt rounds = timeOptions.rounds();
    Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
    Optional<ModulePairs> pairs = sideOptions.modulePairs();
    boolean dispatches = needsDevices(concluder.gate());
    // Named cases come first, so that a mistyped one does not wait for the devices.
    if (dispatches && cases.isEmpty()) {
      engine.startDevices();
    }
    Scope scope =
        pairs.isPresent()
            ? pairs.get().scope(cases)
            : new RunScope(sideOptions.pair(), cases, this::notice);
    if (dispatches) {
      engine.startDevices();
    }
    Workload workload = workloadOptions.load(scope.subjects(), part);
    Sides sides =
        pairs
            .map(both -> new Sides(both.base(), both.head()))
            .or(() -> standIn.map(base -> new Sides(base, sideOptions.head())))
            .orElseGet(sideOptions::sides);
    if (dispatches) {
      engineOptions.suitDevicesTo(sides, engine, this::notice);
    }
    Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::create);
    Map<String, String> notes = new ConcurrentSkipListMap<>();
    Consumer<Trial> keepSideFile =
        trial ->
            folder.ifPresent(
                target ->
                    trial
                        .sideFile()
                        .ifPresent(
                            text ->
                                notes.computeIfAbsent(
                                    trial.result().name(),
                                    name -> target.saveSideFile(name, text))));
    RunResults results;
    try (RunProgress progress = new RunProgress(workload.size(), err(), InstantSource.system())) {
      results =
          dispatches
              ? engine.run(workload, sides, keepSideFile, progress::step)
              : engine.compareModules(workload, sides, progress::step);
    }
    for (String note : notes.values()) {
      results = results.withNote(note);
    }
    if (timeOptions.isOn()) {
      results = engine.time(results, workload, sides, rounds);
    }
    engine.startClosing();
    return concluder.conclude(asAsked(workloadOptions.annotate(scope.annotate(results))), folder);
  }

  private boolean needsDevices(Gate gate) {
    return gate.modules() != Gate.Modules.IDENTICAL
        || engineOptions.asksForDevices()
        || timeOptions.isOn()
        || !gate.requiredDrivers().isEmpty();
  }
}
