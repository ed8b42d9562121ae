package dev.gpudiff.harness.side;

import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.results.RunResults;
import java.util.List;

/** What a run covers, which depends on the kind of its sides. */
public interface Scope {
  List<Subject.Source> subjects();

  /** Returns the results with what only the scope knows. */
  RunResults annotate(RunResults results);
}
