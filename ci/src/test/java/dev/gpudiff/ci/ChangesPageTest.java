package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import org.testng.annotations.Test;

/** The list in docs/changes.md is generated from the changes' one declaration. */
public class ChangesPageTest {
  private static final Path PAGE = Path.of("..", "docs", "changes.md");
  private static final String START = "<!-- Generated: mvn test -Dgpudiff.refresh=true -->";
  private static final String END = "<!-- End of what is generated. -->";

  @Test
  public void listIsCurrent() throws IOException {
    String page = Files.readString(PAGE);
    String wanted =
        page.substring(0, page.indexOf(START) + START.length())
            + "\n\n| Name | Kind | Default | Exact | What it does |\n|---|---|---|---|---|\n"
            + Changes.withRules().stream().map(ChangesPageTest::row).collect(Collectors.joining())
            + "\n"
            + page.substring(page.indexOf(END));
    if (Boolean.getBoolean("gpudiff.refresh")) {
      Files.writeString(PAGE, wanted);
    }
    assertThat(PAGE).as("stale: run the test with -Dgpudiff.refresh=true").hasContent(wanted);
  }

  private static String row(Change change) {
    return "| `%s` | %s | %s | %s | %s |\n"
        .formatted(
            change.name(),
            change.kind().name().toLowerCase(Locale.ROOT),
            change.onByDefault() ? "on" : "off",
            change.exact() ? "yes" : "no",
            change.description());
  }
}
