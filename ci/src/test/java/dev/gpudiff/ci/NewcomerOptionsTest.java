package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Help, completion, and the options that narrow a run or its output. */
public class NewcomerOptionsTest {
  private static Invocation compareModules(Object... more) {
    Stream<Object> words =
        Stream.of("run", "changes/mul-lo-u16", "--base=builtin", "--expect-identical");
    return Invocation.of(Stream.concat(words, Stream.of(more)).toArray());
  }

  @Test
  public void theVersionIsThatOfTheReports() {
    assertThat(Invocation.of("--version").exits(0).out().strip())
        .isEqualTo("gpudiff " + dev.gpudiff.results.Invocation.THIS_BUILD.version());
  }

  @Test
  public void helpTakesACommandOfAnyLength() {
    assertThat(Invocation.of("help").exits(0).out()).isEqualTo(Invocation.of("--help").out());
    assertThat(Invocation.of("help", "bisect", "drivers").exits(0).out())
        .contains("--symptom")
        .isEqualTo(Invocation.of("bisect", "drivers", "--help").out());
    assertThat(Invocation.of("help", "bisect", "driver").exits(2).err())
        .contains("did you mean 'drivers'?");
  }

  @Test
  public void bashCompletesAnOption() throws IOException {
    Path script =
        Files.writeString(
            Invocation.folder().resolve("completion"), Invocation.of("completion").exits(0).out());
    String session =
        "source \"$0\"; COMP_LINE='gpudiff run --excl'; COMP_WORDS=($COMP_LINE); COMP_CWORD=2;"
            + " _complete_gpudiff; echo \"${COMPREPLY[@]}\"";
    assertThat(Scripts.run(new ProcessBuilder("bash", "-c", session, script.toString())).out())
        .isEqualTo("--exclude");
  }

  @Test
  public void whatIsExcludedIsCountedInTheReport() {
    assertThat(
            compareModules("--exclude", "*/masked-factors", "--exclude", "typo", "--jobs", 1)
                .exits(0)
                .out())
        .containsPattern("--exclude \\*/masked-factors left out 1 of (\\d+) cases")
        .contains("--exclude typo left out 0 of");
    assertThat(compareModules("--exclude", "changes").exits(2).err()).contains("leaves no case");
    assertThat(compareModules("--jobs", 0).exits(2).err()).contains("--jobs 0: give a number");
  }

  @Test
  public void anExcludedCaseIsNotRead() throws IOException {
    Path folder = Invocation.folder();
    Files.writeString(folder.resolve("broken.case.yaml"), "code: [");
    compareModules(folder).exits(2);
    compareModules(folder, "--exclude", "broken").exits(0);
  }

  @Test
  public void aQuietRunPrintsItsLastLineAlone() {
    Invocation passed = compareModules("--quiet").exits(0);
    assertThat(passed.out()).matches("\\d+ passed, 0 failed, 0 skipped\\R");
    assertThat(passed.err()).isEmpty();
    Invocation untested = compareModules("--quiet", "--device", "abacus").exits(3);
    assertThat(untested.out()).hasLineCount(1);
    assertThat(untested.err()).contains("no device matches 'abacus'");
  }
}
