package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The main job on the software drivers, with the validation layer on. */
public class SuiteTest {
  private static final int PIGLIT_SAMPLE = 24;
  private static final Path PACKAGES = Path.of(System.getProperty("gpudiff.packages"));

  /** A case may be skipped only for a limit of the device or its driver, never of gpudiff. */
  private static final Pattern DEVICE_LIMIT = Pattern.compile("\\b(device|driver)\\b");

  private static RunResults run(String device, Object... selection) throws IOException {
    Path out = Invocation.folder();
    Stream<Object> command =
        Stream.of("run", "--device", device, "--require", device, "--validate", "--out", out);
    assertThat(
            Invocation.of(Stream.concat(command, Arrays.stream(selection)).toArray())
                .exits(0)
                .out())
        .contains("Validation layer: loaded, shown to report; errors in 0 cases.");
    return ResultsJson.read(out.resolve("results.json"));
  }

  @DataProvider
  Object[] devices() {
    return new Object[] {"lavapipe", "swiftshader"};
  }

  @Test(dataProvider = "devices")
  public void theBuiltInSuiteIsSame(String device) throws IOException {
    assertSameWithinDeviceLimits(run(device, "--expect-change"));
  }

  @Test(dataProvider = "devices")
  public void aSampleOfPiglitsIntegerTestsIsSame(String device) throws IOException {
    Path cases = Invocation.folder();
    sample("generated_tests/cl/builtin/int", PIGLIT_SAMPLE, 32, cases);
    assertThat(run(device, cases, "--strict").results())
        .hasSize(PIGLIT_SAMPLE)
        .extracting(CaseResult::verdict)
        .containsOnly(Verdict.SAME);
  }

  @Test(dataProvider = "devices")
  public void aSampleOfTheRestOfTheCorpusIsSame(String device) throws IOException {
    Path cases = Invocation.folder();
    for (int wave : new int[] {32, 64}) {
      sample("tests/cl/program/execute", 10, wave, cases.resolve("execute" + wave));
      sample("generated_tests/cl/builtin/math", 2, wave, cases.resolve("math" + wave));
    }
    HashcatCases.write(PACKAGES.getParent(), 64, cases.resolve("hashcat"));
    assertSameWithinDeviceLimits(run(device, cases, "--base", "builtin"));
  }

  private static void assertSameWithinDeviceLimits(RunResults results) {
    assertThat(results.results())
        .filteredOn(result -> result.verdict() != Verdict.SAME)
        .allSatisfy(
            result -> {
              assertThat(result.verdict()).as(result.name()).isEqualTo(Verdict.UNSUPPORTED);
              assertThat(result.reason()).as(result.name()).containsPattern(DEVICE_LIMIT);
            });
    assertThat(results.results())
        .extracting(result -> result.reference().absence())
        .containsOnly("");
  }

  private static void sample(String folder, int count, int wave, Path out) throws IOException {
    Path piglit = PACKAGES.resolve("piglit");
    assertThat(piglit).as("piglit is missing: run ci/setup").isDirectory();
    try (Stream<Path> paths = Files.walk(piglit)) {
      Path tests = paths.filter(path -> path.endsWith(folder)).findAny().orElseThrow();
      Invocation.of(
              "import",
              "piglit",
              tests,
              "--sample",
              count,
              "--seed",
              wave,
              "--wave",
              wave,
              "--out",
              out)
          .exits(0);
    }
  }
}
