package dev.gpudiff.harness.cli;

import dev.gpudiff.results.report.PlainText;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share: where they print. */
@Command(sortOptions = false, sortSynopsis = false, abbreviateSynopsis = true)
abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  /** Prints a line of the command's answer. */
  final void print(String line) {
    commandLine().getOut().println(line);
  }

  /** Prints a line that is no part of the answer. */
  final void notice(String line) {
    err().println(PlainText.of(line));
  }

  final PrintWriter err() {
    return commandLine().getErr();
  }

  private CommandLine commandLine() {
    return Objects.requireNonNull(spec).commandLine();
  }
}
