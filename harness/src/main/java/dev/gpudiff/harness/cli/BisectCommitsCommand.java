package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.side.RevisionSides;
import dev.gpudiff.harness.side.SideSettings;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.harness.triage.bisect.CommitRange;
import dev.gpudiff.harness.triage.bisect.CommitReadings;
import dev.gpudiff.results.ExitCode;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches the recompiler's history. */
@Command(
    name = "commits",
    description = "Find the first commit of the recompiler with which a case fails on a device.")
final class BisectCommitsCommand extends Subcommand {
  @Mixin private CaseChoice caseChoice = new CaseChoice();

  @Option(
      names = "--good",
      required = true,
      paramLabel = "REV",
      description = "A revision with which the case passes.")
  private String good = "";

  @Option(
      names = "--bad",
      paramLabel = "REV",
      description = "A later one with which it fails (default: HEAD).")
  private String bad = "HEAD";

  @Option(
      names = "--switches",
      paramLabel = "LIST",
      description = "Run every commit with these, as in none,+known-bits.")
  private String switches = "";

  @Mixin private BuildOptions buildOptions = new BuildOptions();
  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();

  @Override
  public Integer call() {
    Case subject = caseChoice.load();
    int repeat = dispatchOptions.repeat();
    DeviceOptions options = dispatchOptions.deviceOptions();
    Setup setup = new Setup(options, repeat, () -> deviceChoice.open(options, this::notice));
    SideSettings settings = buildOptions.settings();
    CommitRange range = CommitRange.between(settings.openRepository(), good, bad, this::print);
    RevisionSides sides = new RevisionSides(settings, settings.builds(this::notice));
    try (Engine engine = new Engine(setup);
        CommitReadings readings =
            new CommitReadings(
                subject,
                range.first(),
                commit ->
                    sides.open(
                        commit.toString(), commit, switches, commit.revision(Optional.empty())),
                this::notice)) {
      List<Bench> benches = engine.benches();
      int exitCode = benches.isEmpty() ? ExitCode.COULD_NOT_TEST : bisect(range, readings, benches);
      engine.devices().allProblems().forEach(problem -> notice("gpudiff: " + problem));
      return exitCode;
    }
  }

  private int bisect(CommitRange range, CommitReadings readings, List<Bench> benches) {
    Bench bench = readings.choose(benches, range.last());
    SearchPrinter printer = new SearchPrinter(this::print);
    return SearchPrinter.exitCode(
        range.search(
            bench.device().info().id(),
            chain -> printer.search("commit", chain, Tree::summary, readings.on(bench)),
            this::print));
  }
}
