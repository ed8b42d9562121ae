package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.engine.Shard;
import dev.gpudiff.harness.engine.Workload;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that narrow a selection of cases, and say how many are under way at once. */
final class WorkloadOptions {
  private static final int MOST_JOBS = 1024;

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description =
          "Leave out the cases with this name, or below this folder of names; repeatable.")
  private List<String> excluded = new ArrayList<>();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Work on at most N cases at once (default: twice the cores).")
  private @Nullable Integer jobs;

  private final List<String> notes = new ArrayList<>();

  /** Loads a shard of the subjects that are not excluded. */
  Workload load(List<Subject.Source> subjects, Shard shard) {
    if (jobs != null && (jobs < 1 || jobs > MOST_JOBS)) {
      throw new InputException("--jobs " + jobs + ": give a number from 1 to " + MOST_JOBS);
    }
    List<Subject.Source> kept = new ArrayList<>(subjects);
    for (String glob : excluded) {
      Predicate<String> matches = CaseSelection.glob(glob);
      notes.add(
          "--exclude %s left out %d of %d cases."
              .formatted(
                  glob,
                  subjects.stream().map(Subject.Source::name).filter(matches).count(),
                  subjects.size()));
      kept.removeIf(subject -> matches.test(subject.name()));
    }
    if (kept.isEmpty() && !subjects.isEmpty()) {
      throw new InputException("--exclude leaves no case to run");
    }
    return jobs == null ? Workload.load(kept, shard) : Workload.load(kept, shard, jobs);
  }

  /** Returns results that say what was left out. */
  RunResults annotate(RunResults results) {
    RunResults annotated = results;
    for (String note : notes) {
      annotated = annotated.withNote(note);
    }
    return annotated;
  }
}
