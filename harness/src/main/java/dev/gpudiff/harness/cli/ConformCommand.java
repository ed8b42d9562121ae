package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.engine.Base;
import dev.gpudiff.harness.engine.Concluder;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Shard;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.SidePair;
import dev.gpudiff.harness.triage.conform.ConformanceTable;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ConformanceReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tells a maintainer where one recompiler stands. */
@Command(
    name = "conform",
    description =
        "Hold one recompiler to the reference, and say of each instruction whether it is right, wrong, missing or untested.")
final class ConformCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH-or-GLOB",
      description = "Cases, as for run (default: the built-in suite).")
  private List<String> cases = new ArrayList<>();

  @Option(
      names = "--head",
      paramLabel = "SIDE",
      description =
          "The recompiler: exec:COMMAND, jar:FILE, git:REV or builtin[:SWITCHES] (default: builtin, or --repo's working tree).")
  private @Nullable String head;

  @Mixin private WorkloadOptions workloadOptions = new WorkloadOptions();
  @Mixin private BuildOptions buildOptions = new BuildOptions();
  @Mixin private EngineOptions engineOptions = new EngineOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write conformance.md, .json and .html here, beside the files of a run.")
  private @Nullable Path out;

  @Override
  public Integer call() {
    Optional.ofNullable(out).ifPresent(ResultFolder::setAside);
    try (Engine engine = new Engine(engineOptions.setup(this::notice).withoutQuirks());
        SidePair pair =
            new SidePair(
                "builtin", Optional.ofNullable(head), buildOptions.settings(), this::notice)) {
      engine.startDevices();
      Workload workload =
          workloadOptions.load(
              Subject.Source.of(CaseSelection.select(cases, this::notice)), Shard.WHOLE);
      Sides sides = new Sides(Base.NONE, pair.head());
      engineOptions.suitDevicesTo(sides, engine, this::notice);
      Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::create);
      ConformanceTable table = new ConformanceTable();
      RunResults results;
      try (Progress progress = new Progress("cases", workload.size(), err())) {
        results =
            asAsked(
                workloadOptions.annotate(
                    engine.run(workload, sides, table::add, done -> progress.step())));
      }
      ConformanceReport report = new ConformanceReport(table.finish(results));
      for (String trouble : folder.flatMap(target -> target.save(report)).stream().toList()) {
        results = results.withProblem(trouble);
      }
      Conclusion conclusion =
          new Concluder(Gate.LENIENT, Optional.empty()).conclude(results, folder);
      conclusion.decision().reasons().forEach(this::notice);
      printReport(report.lines());
      return conclusion.decision().exitCode();
    }
  }
}
