package dev.gpudiff.harness.testng;

import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import java.nio.file.Path;

/**
 * A matrix that has run.
 *
 * @param decision the gate's
 * @param report what the command would have printed
 * @param folder holds its result files
 */
public record MatrixRun(RunResults results, Gate.Decision decision, String report, Path folder) {
  /** Returns what the command would have exited with. */
  public int exitCode() {
    return decision.exitCode();
  }
}
