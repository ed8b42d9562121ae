package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.results.Conclusion;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Runs what the words of {@code gpudiff run} say, for a program that wants the results. */
public final class Runs {
  private Runs() {}

  /**
   * Parses the words after {@code run}, and calls the engine as the command does.
   *
   * @param printed takes the notices and the report
   * @throws IllegalArgumentException for a malformed case or option
   * @throws IllegalStateException if the run ended with no results
   */
  public static Conclusion conclude(List<String> words, PrintWriter printed) {
    String[] arguments = Stream.concat(Stream.of("run"), words.stream()).toArray(String[]::new);
    CommandLine commandLine = Main.commandLine(arguments).setOut(printed).setErr(printed);
    try {
      RunCommand command =
          commandLine.parseArgs(arguments).subcommand().commandSpec().commandLine().getCommand();
      return command.run();
    } catch (CommandLine.ParameterException | InputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    } catch (CannotTestException e) {
      throw new IllegalStateException("could not test: " + e.getMessage(), e);
    } finally {
      Closing.closeAll(commandLine.getCommandSpec());
    }
  }
}
