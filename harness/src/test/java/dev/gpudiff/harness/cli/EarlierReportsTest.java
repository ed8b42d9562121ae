package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.ExitCode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** What becomes of the files that an earlier run left in the folder of {@code --out}. */
public class EarlierReportsTest {
  private static int run(Path out, String selection) {
    PrintWriter ignored = new PrintWriter(Writer.nullWriter());
    return Main.execute(
        ignored,
        ignored,
        "run",
        selection,
        "--base=builtin",
        "--expect-identical",
        "--no-cache",
        "--out=" + out);
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @Test
  public void aRunThatStopsKeepsThemUnderOtherNamesAndOneThatEndsDeletesThem() throws IOException {
    Path out = Files.createTempDirectory(Path.of("target"), "out");
    assertThat(run(out, "faults/product-u16")).isEqualTo(ExitCode.OK);
    List<String> reports = names(out);
    String results = Files.readString(out.resolve("results.json"));

    assertThat(run(out, "faults/no-such-case")).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(names(out)).isEqualTo(reports.stream().map(name -> name + ".previous").toList());
    assertThat(out.resolve("results.json.previous")).hasContent(results);

    Files.writeString(out.resolve(".junit.xml." + UUID.randomUUID()), "<testsu");
    Path usersOwn = Files.createFile(out.resolve(".junit.xml.swp"));
    assertThat(run(out, "faults/product-u16")).isEqualTo(ExitCode.OK);
    Files.delete(usersOwn);
    assertThat(names(out)).isEqualTo(reports);
  }
}
