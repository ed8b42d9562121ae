package dev.gpudiff.harness.cli;

import picocli.CommandLine.Command;

/** The parent of the searches. */
@Command(
    name = "bisect",
    description = "Find the first bad rewrite, driver build or commit.",
    subcommands = {
      BisectRewritesCommand.class,
      BisectDriversCommand.class,
      BisectCommitsCommand.class
    })
final class BisectCommand {}
