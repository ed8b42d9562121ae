package dev.gpudiff.harness.testng;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.List;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a whole run. None holds for a run that could not test. */
public final class MatrixRunAssert extends AbstractAssert<MatrixRunAssert, MatrixRun> {
  MatrixRunAssert(MatrixRun run) {
    super(run, MatrixRunAssert.class);
  }

  /** Asserts that the command would exit 0: no case failed, and every demand was met. */
  public MatrixRunAssert passed() {
    isNotNull();
    return expect(actual.exitCode() == ExitCode.OK, "pass");
  }

  /** Asserts that no verdict is a regression or a change, unless the baseline accepts it. */
  public MatrixRunAssert hasNoRegression() {
    return expect(
        tested().stream()
            .filter(result -> result.standing() == Standing.FAILED)
            .map(CaseResult::verdict)
            .noneMatch(List.of(Verdict.REGRESSION, Verdict.CHANGED)::contains),
        "have no regression");
  }

  /** Asserts that every verdict is one of these. */
  public MatrixRunAssert hasOnlyVerdicts(Verdict... verdicts) {
    List<Verdict> allowed = List.of(verdicts);
    return expect(
        tested().stream().map(CaseResult::verdict).allMatch(allowed::contains),
        "have only the verdicts " + allowed);
  }

  /** Asserts that the sides gave different modules for some case. */
  public MatrixRunAssert exercisedTheChange() {
    return expect(tested().stream().anyMatch(CaseResult::modulesDiffer), "exercise the change");
  }

  /** A failed case hides exit code 3, so the gate is asked apart. */
  private List<CaseResult> tested() {
    isNotNull();
    expect(!actual.decision().couldNotTest(), "test all that it was asked to");
    return actual.results().results();
  }

  private MatrixRunAssert expect(boolean holds, String wanted) {
    if (!holds) {
      throw failure("Expected the run to %s, but:%n%s", wanted, actual.report());
    }
    return this;
  }
}
