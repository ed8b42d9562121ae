package dev.gpudiff.harness.quirk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.testng.annotations.Test;

/** The list in docs/quirks.md is generated from the registry. */
public class QuirksPageTest {
  private static final Path PAGE = Path.of("../docs/quirks.md");
  private static final String MARK =
      "<!-- The rest is generated: mvn test -Dgpudiff.refresh=true -->\n";

  @Test
  public void isUpToDate() throws IOException {
    String page = Files.readString(PAGE);
    String wanted =
        page.substring(0, page.indexOf(MARK) + MARK.length())
            + "\n| Quirk | What happens | Affects | Evidence | Workaround |\n|---|---|---|---|---|\n"
            + Registry.builtIn().quirks().stream()
                .map(QuirksPageTest::row)
                .collect(Collectors.joining());
    if (Boolean.getBoolean("gpudiff.refresh")) {
      Files.writeString(PAGE, wanted);
    }
    assertThat(PAGE).as("stale: run the test with -Dgpudiff.refresh=true").hasContent(wanted);
  }

  private static String row(Quirk quirk) {
    return "| `%s` (%s%s) | %s | %s | %s | %s |\n"
        .formatted(
            quirk.name(),
            quirk.kind(),
            quirk.model().isPresent() ? ", modelled" : "",
            quirk.about(),
            quirk.affects().stream().map(DriverRange::toString).collect(Collectors.joining("; ")),
            evidence(quirk),
            quirk.workaround().map(Quirk.Workaround::about).orElse("None."));
  }

  private static String evidence(Quirk quirk) {
    String reported =
        quirk.reported().isEmpty() ? "" : "Reported: " + String.join("; ", quirk.reported()) + ".";
    return (measured(quirk, "Measured on ", Quirk.Measurement::present)
            + measured(quirk, "Not seen on ", measurement -> !measurement.present())
            + reported)
        .strip();
  }

  private static String measured(Quirk quirk, String lead, Predicate<Quirk.Measurement> wanted) {
    Map<String, String> versions = new TreeMap<>();
    quirk.measured().stream()
        .filter(wanted)
        .forEach(
            each ->
                versions.merge(each.driver(), each.version(), (old, next) -> old + ", " + next));
    return versions.isEmpty()
        ? ""
        : versions.entrySet().stream()
            .map(driver -> driver.getKey() + " " + driver.getValue())
            .collect(Collectors.joining("; ", lead, ". "));
  }
}
