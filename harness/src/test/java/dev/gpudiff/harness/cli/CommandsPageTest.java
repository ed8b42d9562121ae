package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The reference in docs/commands.md is generated from the commands' own declarations. */
public class CommandsPageTest {
  private static final Path PAGE = Path.of("../docs/commands.md");
  private static final String MARK =
      "<!-- The rest is generated: mvn test -Dgpudiff.refresh=true -->\n";

  @Test
  public void isUpToDate() throws IOException {
    String page = Files.readString(PAGE);
    StringBuilder wanted = new StringBuilder(page.substring(0, page.indexOf(MARK))).append(MARK);
    describe(Main.specification(), wanted);
    if (Boolean.getBoolean("gpudiff.refresh")) {
      Files.writeString(PAGE, wanted);
    }
    assertThat(PAGE)
        .as("stale: run the test with -Dgpudiff.refresh=true")
        .hasContent(wanted.toString());
  }

  private static void describe(CommandSpec command, StringBuilder page) {
    page.append(
        "\n## `%s`\n\n%s\n"
            .formatted(command.qualifiedName(), command.usageMessage().description()[0]));
    List<String> rows =
        Stream.concat(command.positionalParameters().stream(), command.options().stream())
            .filter(argument -> !argument.inherited())
            .map(
                argument ->
                    "| `%s` | %s |\n"
                        .formatted(label(argument).replace("|", "\\|"), argument.description()[0]))
            .toList();
    if (!rows.isEmpty()) {
      page.append("\n| Argument | Meaning |\n|---|---|\n").append(String.join("", rows));
    }
    command.subcommands().values().forEach(child -> describe(child.getCommandSpec(), page));
  }

  private static String label(CommandLine.Model.ArgSpec argument) {
    if (argument instanceof OptionSpec option) {
      String value =
          option.arity().min() == 0 ? " [" + option.paramLabel() + "]" : " " + option.paramLabel();
      return String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : value);
    }
    return argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
  }
}
