package dev.gpudiff.harness.cli;

import picocli.CommandLine.Command;

/** The parent of the importers. */
@Command(
    name = "import",
    description = "Turn outside material into case files.",
    subcommands = {
      ImportPiglitCommand.class,
      ImportObjectCommand.class,
      ImportGlslCommand.class,
      CheckGlslCommand.class,
      ImportAnyPs5Command.class
    })
final class ImportCommand {}
