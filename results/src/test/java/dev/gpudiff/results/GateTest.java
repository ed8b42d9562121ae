package dev.gpudiff.results;

import static dev.gpudiff.results.Samples.result;
import static dev.gpudiff.results.Samples.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Exit codes. */
public class GateTest {
  private static final CaseResult SAME = result("a", Verdict.SAME, false);
  private static final CaseResult SAME_BUT_REWRITTEN = result("b", Verdict.SAME, true);
  private static final CaseResult SKIPPED = result("c", Verdict.UNSUPPORTED, false);
  private static final CaseResult FAILED = result("d", Verdict.REGRESSION, true);
  private static final List<RunResults.Problem> RETIRED =
      List.of(new RunResults.Problem("radv", "retired"));

  @DataProvider
  Object[][] table() {
    Gate strict = new Gate(true, Gate.Modules.ANY, List.of());
    Gate change = new Gate(false, Gate.Modules.SOME_DIFFER, List.of());
    Gate identical = new Gate(false, Gate.Modules.IDENTICAL, List.of());
    return new Object[][] {
      {Gate.LENIENT, run(SAME, SKIPPED), 0},
      {Gate.LENIENT, run(SAME, FAILED), 1},
      {Gate.LENIENT, run(), 3},
      {Gate.LENIENT, run(SKIPPED), 3},
      {Gate.LENIENT, run(Samples.RADV, RETIRED, SAME), 3},
      {Gate.LENIENT, run(Samples.RADV, RETIRED, FAILED), 1},
      {strict, run(SAME), 0},
      {strict, run(SAME, SKIPPED), 1},
      {change, run(SAME, SAME_BUT_REWRITTEN), 0},
      {change, run(SAME), 1},
      {change, run(), 3},
      {identical, run(SAME), 0},
      {identical, run(SAME, SAME_BUT_REWRITTEN), 1},
      {requiring("radv"), run(SAME, SKIPPED), 0},
      {requiring("nvidia"), run(SAME), 3},
      {requiring("nvidia"), run(FAILED), 1},
      {requiring("radv"), run(Samples.device(DeviceInfo.Kind.EMULATED), List.of(), SAME), 3},
      {requiring("radv"), run(Samples.device(DeviceInfo.Kind.SIMULATED), List.of(), SAME), 3},
    };
  }

  private static Gate requiring(String driver) {
    return new Gate(false, Gate.Modules.ANY, List.of(driver));
  }

  @Test(dataProvider = "table")
  public void givesTheExitCodeAndItsCause(Gate gate, RunResults run, int exitCode) {
    Gate.Decision decision = gate.decide(run);
    assertThat(decision.exitCode()).isEqualTo(exitCode);
    assertThat(run.tally().failed() > 0 || !decision.reasons().isEmpty()).isEqualTo(exitCode != 0);
  }
}
