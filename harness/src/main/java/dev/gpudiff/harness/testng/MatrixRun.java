package dev.gpudiff.harness.testng;

import dev.gpudiff.results.RunResults;
import java.nio.file.Path;

/**
 * A matrix that has run.
 *
 * @param exitCode what the command would have exited with
 * @param report what it would have printed
 * @param folder holds its result files
 */
public record MatrixRun(RunResults results, int exitCode, String report, Path folder) {}
