package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.isa.Spelling;
import dev.gpudiff.results.ExitCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Unlike picocli's own, this finds a command of several words, such as {@code bisect drivers}. */
@Command(name = "help", description = "Show a command's options, or list the commands.")
final class HelpCommand extends Subcommand {
  @Parameters(paramLabel = "COMMAND", description = "Such as run, or bisect drivers.")
  private List<String> words = new ArrayList<>();

  @Override
  public Integer call() {
    CommandLine command = Main.commandLine(words.toArray(String[]::new));
    for (String word : words) {
      Map<String, CommandLine> known = command.getSubcommands();
      command = known.get(word);
      if (command == null) {
        throw new InputException(
            "there is no command '%s'; %s"
                .formatted(
                    String.join(" ", words),
                    Spelling.closest(word, known.keySet())
                        .map(near -> "did you mean '" + near + "'?")
                        .orElse("'gpudiff help' lists them")));
      }
    }
    printDocument(command.getUsageMessage(commandLine().getColorScheme()).stripTrailing());
    return ExitCode.OK;
  }
}
