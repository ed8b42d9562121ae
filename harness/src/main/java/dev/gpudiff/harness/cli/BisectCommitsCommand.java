package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.side.RevisionSides;
import dev.gpudiff.harness.side.SideSettings;
import dev.gpudiff.harness.side.history.Repository;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.harness.triage.bisect.CommitReadings;
import dev.gpudiff.harness.triage.bisect.Finding;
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
    Repository repository = settings.openRepository();
    Tree last = repository.commit(bad);
    Tree first = firstEnd(repository, last);
    RevisionSides sides = new RevisionSides(settings, settings.builds(this::notice));
    try (Engine engine = new Engine(setup);
        CommitReadings readings =
            new CommitReadings(
                subject,
                first,
                commit ->
                    sides.open(
                        commit.toString(), commit, switches, commit.revision(Optional.empty())),
                this::notice)) {
      List<Bench> benches = engine.benches();
      int exitCode =
          benches.isEmpty()
              ? ExitCode.COULD_NOT_TEST
              : bisect(repository.chain(first, last), readings, benches);
      engine.devices().allProblems().forEach(problem -> notice("gpudiff: " + problem));
      return exitCode;
    }
  }

  private Tree firstEnd(Repository repository, Tree last) {
    Tree named = repository.commit(good);
    if (last.leadsTo(named)) {
      throw new InputException(
          "--bad %s must come after --good %s in the history".formatted(bad, good));
    }
    Tree shared =
        repository
            .mergeBase(named, last)
            .orElseThrow(
                () ->
                    new InputException("%s and %s have no commit in common".formatted(good, bad)));
    if (!shared.equals(named)) {
      print("%s is on another branch, so the search starts at the merge base.".formatted(good));
    }
    return shared;
  }

  private int bisect(List<Tree> chain, CommitReadings readings, List<Bench> benches) {
    Bench bench = readings.choose(benches, chain.get(chain.size() - 1));
    print("Searching %d commits on %s.".formatted(chain.size(), bench.device().info().id()));
    Finding<Tree> finding =
        new SearchPrinter(this::print).search("commit", chain, Tree::summary, readings.on(bench));
    for (List<Tree> branch = mergedBranch(finding); !branch.isEmpty(); ) {
      print("");
      print(
          "That is a merge. Searching the %d commits of its branch.".formatted(branch.size() - 1));
      Finding<Tree> inner =
          new SearchPrinter(this::print)
              .search("commit", branch, Tree::summary, readings.on(bench));
      if (!(inner.answer() instanceof Finding.Starts<Tree>)) {
        print("The merge itself remains the answer.");
      }
      branch = mergedBranch(inner);
    }
    return SearchPrinter.exitCode(finding);
  }

  /** Returns the commits that the answer merged, from where they forked; none if it is no merge. */
  private static List<Tree> mergedBranch(Finding<Tree> finding) {
    if (!(finding.answer() instanceof Finding.Starts<Tree> starts)
        || starts.suspects().size() > 1) {
      return List.of();
    }
    Repository repository = starts.lastGood().repository();
    List<Tree> others =
        starts.firstBad().parents().stream()
            .filter(each -> !each.leadsTo(starts.lastGood()))
            .toList();
    return others.size() != 1
        ? List.of()
        : repository
            .mergeBase(starts.lastGood(), others.get(0))
            .map(fork -> repository.chain(fork, others.get(0)))
            .orElse(List.of());
  }
}
