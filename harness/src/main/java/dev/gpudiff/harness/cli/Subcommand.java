package dev.gpudiff.harness.cli;

import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.PlainText;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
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
    printDocument(PlainText.continued(line));
  }

  /** Prints a report, with its verdicts in colour on a terminal. */
  final void printReport(List<String> lines) {
    boolean coloured = commandLine().getColorScheme().ansi().enabled();
    lines.stream()
        .map(PlainText::continued)
        .map(line -> coloured ? Colours.of(line) : line)
        .forEach(this::printDocument);
  }

  /** Prints JSON or a listing, as it is. */
  final void printDocument(String text) {
    commandLine().getOut().println(text);
  }

  /** Prints a line that is no part of the answer. */
  final void notice(String line) {
    err().println(PlainText.continued(line));
  }

  /** Returns where notices and progress go. */
  PrintWriter err() {
    return commandLine().getErr();
  }

  /** Returns whether it lives as long as its caller has input for it, so that time says nothing. */
  boolean waitsForInput() {
    return false;
  }

  /** Returns results that say which command made them. */
  final RunResults asAsked(RunResults results) {
    RunResults asked = results.withCommand(commandWords());
    for (String note : ((Main) Objects.requireNonNull(spec).root().userObject()).notes()) {
      asked = asked.withNote(note);
    }
    return asked;
  }

  /**
   * Returns the command line with its defaults. It lacks {@code --out}, which changes no result,
   * and the user's trust, which is no one else's.
   */
  private List<String> commandWords() {
    List<String> typed =
        Objects.requireNonNull(spec).root().commandLine().getParseResult().originalArgs();
    List<String> words = new ArrayList<>(List.of("gpudiff"));
    typed.stream()
        .filter(word -> !word.startsWith("--out=") && !word.startsWith(ProjectOptions.TRUST))
        .forEach(words::add);
    int out = words.indexOf("--out");
    if (out >= 0) {
      words.subList(out, Math.min(out + 2, words.size())).clear();
    }
    return List.copyOf(words);
  }

  final CommandLine commandLine() {
    return Objects.requireNonNull(spec).commandLine();
  }
}
