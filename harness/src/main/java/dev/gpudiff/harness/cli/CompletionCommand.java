package dev.gpudiff.harness.cli;

import dev.gpudiff.results.ExitCode;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Teaches a shell the commands and their options. */
@Command(
    name = "completion",
    description =
        "Print a script that completes commands in bash and zsh: source <(gpudiff completion).")
final class CompletionCommand extends Subcommand {
  @Override
  public Integer call() {
    printDocument(AutoComplete.bash("gpudiff", Main.commandLine()));
    return ExitCode.OK;
  }
}
