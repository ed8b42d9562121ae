package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.synthesis.Synthesis;
import picocli.CommandLine.Option;

/** How an importer makes up memory. */
final class SynthesisOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of made-up memory (default: 0).")
  private long seed = Synthesis.DEFAULT.seed();

  @Option(
      names = "--tries",
      paramLabel = "N",
      description =
          "Try up to N sets of data for each program, and then variations of them; keep the best, and those that run other code (default: 16).")
  private int tries = Synthesis.DEFAULT.tries();

  @Option(
      names = "--public",
      description = "Do not mark the cases private: results and reports may then list their code.")
  private boolean isPublic;

  Synthesis synthesis() {
    return new Synthesis(seed, tries);
  }

  boolean isPrivate() {
    return !isPublic;
  }
}
