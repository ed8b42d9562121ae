package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.Effect;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Timing;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** The cache, the figures and the table, as users meet them. */
public class MeasuringTest {
  private static final String YAML =
      """
      memory: {data: {size: 128, random: 1}}
      user-data: [{address: data}]
      code: |
        v_lshlrev_b32 v1, 2, v0
        global_load_ubyte v2, v1, s[0:1]
        s_waitcnt vmcnt(0)
        v_and_b32 v2, 0x0f, v2
        v_and_b32 v2, 0xff, v2
        global_store_dword v1, v2, s[0:1]
        s_endpgm
      """;

  private Path folder;
  private Path masks;

  @BeforeMethod
  void writeCase() throws IOException {
    folder = Invocation.folder();
    masks = Files.writeString(folder.resolve("masks.case.yaml"), YAML);
  }

  private Invocation run(Object... options) {
    Stream<Object> always =
        Stream.of(
            "run", masks, "--device", "swiftshader", "--out", folder, "--change", "known-bits");
    return Invocation.of(Stream.concat(always, Stream.of(options)).toArray()).exits(0);
  }

  private RunResults results() throws IOException {
    return ResultsJson.read(folder.resolve("results.json"));
  }

  @Test
  public void aSecondRunComesFromTheCacheUnlessAskedOtherwise() throws IOException {
    String cache = "--cache=" + folder.resolve("cache");
    assertThat(run(cache).out()).doesNotContain("From the cache");
    assertThat(run(cache).out()).contains("From the cache: 2 of 2 modules, 2 of 2 outputs");
    assertThat(results().results().get(0).head().outputCached()).isTrue();
    for (String option : List.of("--no-cache", "--repeat=1", "--validate")) {
      assertThat(run(cache, option).out()).as(option).doesNotContain("From the cache");
    }
    assertThat(run(cache, "--time", "--rounds=1").out())
        .doesNotContain("From the cache")
        .contains("too few rounds for an interval): no measurable difference");
    Timing.Round round = results().timings().get(0).cases().get(0).rounds().get(0);
    assertThat(round.dispatch().head()).isBetween(1L, round.pipeline().head());
  }

  @Test
  public void reportsWordsAndRulesEvenWithACacheThatCannotBeWritten() throws IOException {
    Invocation run = run("--cache", masks);
    assertThat(run.err()).startsWith("The cache could not be written").hasLineCount(1);
    Effect effect = results().effects().get(0);
    assertThat(effect.head().words()).isLessThan(effect.base().words());
    assertThat(effect.hurt()).isEmpty();
    assertThat(results().changeUnderTest().rules())
        .allMatch(rule -> rule.startsWith("known-bits/"));
    assertThat(results().changeUnderTest().neverFired())
        .doesNotContainAnyElementsOf(effect.head().rulesFired().keySet());
    assertThat(run.out())
        .contains("1, most of all masks: " + effect.base().words() + " -> " + effect.head().words())
        .containsPattern("Never fired.*known-bits/joined-masks");
  }

  @Test
  public void showsTheRewrites() {
    assertThat(Invocation.of("show", masks, "--rewrites").exits(0).out())
        .containsPattern("\\d+  0x0014  known-bits/");
  }

  @Test
  public void theScriptPrintsARowForEachChange() throws IOException {
    Process script =
        new ProcessBuilder(
                "./bench",
                "effects",
                "--java",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--classpath",
                System.getProperty("java.class.path"),
                "--only",
                "known-bits",
                "--only",
                "bitcast-round-trip",
                "--device",
                "swiftshader",
                "--time",
                "--rounds",
                "1",
                masks.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> table = script.inputReader().lines().toList();
    assertThat(table).hasSize(4);
    assertThat(table.get(2))
        .containsPattern(
            "`known-bits` . swiftshader . \\d+ -> \\d+ .* 1 . 0 . 1 of 1 . [.\\d]+ -> .* ms .*exit 0");
    assertThat(table.get(3)).contains("(+0.00%) | none | 0 | 0 |", "exit 1");
    assertThat(script.onExit().join().exitValue()).isOne();
  }
}
