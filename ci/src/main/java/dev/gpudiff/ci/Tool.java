package dev.gpudiff.ci;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.results.ExitCode;
import picocli.CommandLine;

/** Gives the measuring tools the exit codes of gpudiff itself. */
public final class Tool {
  private Tool() {}

  /** Returns a command's line, on which bad input gets a message and no stack trace. */
  public static CommandLine of(Object command) {
    return new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((error, line, parsed) -> failure(error, line));
  }

  private static int failure(Exception error, CommandLine line) {
    if (error instanceof InputException || error instanceof CannotTestException) {
      line.getErr().println(line.getCommandName() + ": " + error.getMessage());
      return error instanceof InputException ? ExitCode.BAD_INPUT : ExitCode.COULD_NOT_TEST;
    }
    error.printStackTrace(line.getErr());
    return ExitCode.COULD_NOT_TEST;
  }
}
