package dev.gpudiff.ci;

import static dev.gpudiff.harness.testng.MatrixAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.testng.Cell;
import dev.gpudiff.harness.testng.Matrix;
import dev.gpudiff.harness.testng.MatrixTest;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.testng.annotations.Factory;
import org.testng.annotations.Test;

/** The main job on the software drivers, with the validation layer on. */
public class SuiteTest {
  private static final int PIGLIT_SAMPLE = 24;
  private static final Path PACKAGES = Path.of(System.getProperty("gpudiff.packages"));

  /** A case may be skipped only for a limit of the device or its driver, never of gpudiff. */
  private static final Pattern DEVICE_LIMIT = Pattern.compile("\\b(device|driver)\\b");

  @Factory
  public Object[] matrices() throws IOException {
    Path integers = Invocation.folder();
    sample("generated_tests/cl/builtin/int", PIGLIT_SAMPLE, 32, integers);
    Path rest = Invocation.folder();
    for (int wave : new int[] {32, 64}) {
      sample("tests/cl/program/execute", 10, wave, rest.resolve("execute" + wave));
      sample("generated_tests/cl/builtin/math", 2, wave, rest.resolve("math" + wave));
    }
    HashcatCases.write(PACKAGES.getParent(), 64, rest.resolve("hashcat"));
    return Stream.of("lavapipe", "swiftshader")
        .flatMap(
            device ->
                Stream.of(
                    new BuiltInSuite(device),
                    new PiglitsIntegerTests(device, integers),
                    new RestOfTheCorpus(device, rest)))
        .toArray();
  }

  /** Every case is {@code same} on one device, unless it is past that device's limits. */
  abstract static class SameWithinDeviceLimits extends MatrixTest {
    SameWithinDeviceLimits(String device, Matrix matrix) {
      super(matrix.device(device).require(device).options("--validate"));
    }

    @Override
    protected void check(Cell cell) {
      assertThat(cell.result().reference().absence()).as("%s", cell).isEmpty();
      if (cell.result().verdict() == Verdict.UNSUPPORTED) {
        assertThat(cell.result().reason()).as("%s", cell).containsPattern(DEVICE_LIMIT);
      } else {
        assertThat(cell).hasVerdict(Verdict.SAME);
      }
    }

    @Test
    public void theValidationLayerFoundNothing() {
      assertThat(run().report())
          .contains("Validation layer: loaded, shown to report; errors in 0 cases.");
    }
  }

  /** The built-in suite. SwiftShader gets a third of it, so that the tests end in time. */
  static final class BuiltInSuite extends SameWithinDeviceLimits {
    BuiltInSuite(String device) {
      super(
          device,
          Matrix.of()
              .options("--expect-change", "--shard", device.equals("swiftshader") ? "1/3" : "1/1"));
    }
  }

  /** A sample, of which none may be skipped. */
  static final class PiglitsIntegerTests extends SameWithinDeviceLimits {
    PiglitsIntegerTests(String device, Path cases) {
      super(device, Matrix.of(cases.toString()).options("--strict"));
    }

    @Test
    public void theWholeSampleIsSame() {
      assertThat(run().results().results()).hasSize(PIGLIT_SAMPLE);
      assertThat(run()).hasOnlyVerdicts(Verdict.SAME);
    }
  }

  /** Samples of piglit's other tests, and hashcat's kernels. */
  static final class RestOfTheCorpus extends SameWithinDeviceLimits {
    RestOfTheCorpus(String device, Path cases) {
      super(device, Matrix.of(cases.toString()).base("builtin"));
    }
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
