package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.engine.Concluder;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.merge.Commits;
import dev.gpudiff.results.merge.Merge;
import dev.gpudiff.results.merge.MergeException;
import dev.gpudiff.results.report.TerminalReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Joins the results of shards, machines and people. */
@Command(
    name = "merge",
    description = "Join result files and pasted reports into one matrix, and gate on it.")
final class MergeCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE-or-DIR",
      description = "Result files, saved comments, or folders that hold them at any depth.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--pasted",
      paramLabel = "FILE-or-DIR",
      description = "More of them, all untrusted, even result files; repeatable.")
  private List<Path> pasted = new ArrayList<>();

  @Option(
      names = "--base",
      paramLabel = "COMMIT",
      description = "Results for another base commit are stale.")
  private @Nullable String base;

  @Option(
      names = "--head",
      paramLabel = "COMMIT",
      description = "Results for another head commit, or for a dirty tree, are stale.")
  private @Nullable String head;

  @Mixin private GateOptions gateOptions = new GateOptions();

  @Option(
      names = "--trust-pasted",
      description =
          "Let pasted results count towards a pass, meet --require and enter the baseline.")
  private boolean trustPasted;

  @Option(
      names = "--dismiss",
      paramLabel = "LINK-or-ID",
      description = "Do not count the comment with this link or number; repeatable.")
  private List<String> dismissed = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the result files and reports here.")
  private @Nullable Path out;

  @Option(
      names = "--summary",
      paramLabel = "FILE",
      description = "Append the report in Markdown to this file, such as a CI step's summary.")
  private @Nullable Path summary;

  @Override
  public Integer call() {
    Concluder concluder;
    RunResults results;
    try {
      concluder = gateOptions.concluder(trustPasted);
      results = asAsked(join());
    } finally {
      // Not sooner, since those files may be among the inputs.
      Optional.ofNullable(out).ifPresent(ResultFolder::setAside);
    }
    Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::create);
    Conclusion conclusion = concluder.conclude(results, folder);
    if (summary != null) {
      conclusion = concluder.summarize(conclusion, summary, folder);
    }
    printReport(TerminalReport.lines(conclusion.run(), conclusion.decision()));
    return conclusion.decision().exitCode();
  }

  private RunResults join() {
    if (inputs.isEmpty() && pasted.isEmpty()) {
      throw new InputException("give the files or folders to merge");
    }
    Commits commits = new Commits(commit("--base", base), commit("--head", head));
    Merge merge = new Merge();
    dismissed.forEach(merge::dismiss);
    MergeInputs reader = new MergeInputs(merge, Optional.ofNullable(out));
    inputs.forEach(reader::add);
    pasted.forEach(reader::addPasted);
    RunResults results;
    try {
      results = merge.join(commits);
    } catch (MergeException e) {
      throw new InputException(String.valueOf(e.getMessage()));
    }
    Merged merged = Objects.requireNonNull(results.merged());
    if (pasted.isEmpty() && merged.sources().isEmpty() && !merged.unread().isEmpty()) {
      Merged.Unread first = merged.unread().get(0);
      throw new InputException(first.comment() + ": " + first.message());
    }
    return results;
  }

  private static String commit(String option, @Nullable String given) {
    if (given == null) {
      return "";
    }
    if (!given.matches("(git:)?\\p{XDigit}{7,64}")) {
      throw new InputException(
          option
              + " '"
              + given
              + "': give a commit's hash, 7 digits or more, as 'git rev-parse' prints it");
    }
    return given.replace("git:", "").toLowerCase(Locale.ROOT);
  }
}
