package dev.gpudiff.harness.side;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.history.DeletedCases;
import dev.gpudiff.harness.side.history.Drift;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The cases that a run of two sides takes, and what its results must say about those sides. */
public final class RunScope implements Scope {
  private final SidePair sides;
  private final Map<String, CaseSource> cases = new TreeMap<>();
  private final List<String> problems = new ArrayList<>();
  private final ChangedFiles changedFiles;

  /** Selects the cases that arguments name, with those that they named in base and head deleted. */
  public RunScope(SidePair sides, List<String> arguments, Consumer<String> notices) {
    this.sides = sides;
    Optional<Drift> drift = sides.drift();
    Map<String, CaseSource> deleted = new TreeMap<>();
    List<String> remaining = new ArrayList<>(arguments);
    Optional<DeletedCases> gone = drift.map(Drift::deletedCases);
    for (String argument : arguments.isEmpty() ? List.of("*") : arguments) {
      List<CaseSource> found = gone.map(all -> all.selectedBy(argument)).orElse(List.of());
      found.forEach(source -> deleted.put(source.name(), source));
      if (!found.isEmpty() && !selectsAny(argument)) {
        remaining.remove(argument);
      }
    }
    if (arguments.isEmpty() || !remaining.isEmpty()) {
      CaseSelection.select(remaining, notices).forEach(source -> cases.put(source.name(), source));
    }
    deleted.keySet().removeAll(cases.keySet());
    deleted.values().forEach(this::addDeleted);
    changedFiles =
        drift.map(both -> both.files(List.copyOf(deleted.keySet()))).orElse(ChangedFiles.NONE);
  }

  private static boolean selectsAny(String argument) {
    try {
      return !CaseSelection.select(List.of(argument)).isEmpty();
    } catch (InputException nothingLeft) {
      return false;
    }
  }

  /** A case that went together with what it needed must not go unseen. */
  private void addDeleted(CaseSource source) {
    try {
      source.load();
      cases.put(source.name(), source);
    } catch (InputException e) {
      problems.add("head deleted " + source.name() + ", and cannot read it: " + e.getMessage());
    }
  }

  @Override
  public List<Subject.Source> subjects() {
    return Subject.Source.of(cases.values());
  }

  /** Returns a run's results with how base was chosen and what differs between the revisions. */
  @Override
  public RunResults annotate(RunResults run) {
    RunResults annotated = run.withChangedFiles(changedFiles);
    for (String note : sides.notes()) {
      annotated = annotated.withNote(note);
    }
    for (String problem : problems) {
      annotated = annotated.withProblem(problem);
    }
    return annotated;
  }
}
