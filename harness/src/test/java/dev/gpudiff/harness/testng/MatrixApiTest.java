package dev.gpudiff.harness.testng;

import static dev.gpudiff.harness.testng.MatrixAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.annotations.Test;

/** The API as another project's build sees it. */
public class MatrixApiTest {
  private static final Path CASES = Path.of("target", "matrix api cases");
  private static final String STORES_SEVEN =
      """
      memory: {out: {size: 4}}
      user-data: [{buffer: out}]
      code: |
        v_mov_b32 v1, 7
        buffer_store_dword v1, off, s[0:3], 0
        s_endpgm
      """;

  /** Run by the test below, in a TestNG of its own. */
  static final class UsersMatrix extends MatrixTest {
    UsersMatrix() {
      super(Matrix.of(CASES.toString()).device("swiftshader"));
    }
  }

  @Test
  public void eachCaseAndDeviceIsATestThatCountsAsItsVerdictDoes() throws IOException {
    Files.createDirectories(CASES);
    Files.writeString(CASES.resolve("right.case.yaml"), STORES_SEVEN);
    Files.writeString(CASES.resolve("wrong.case.yaml"), STORES_SEVEN + "expect: {out: {u32: [8]}}");
    Files.writeString(CASES.resolve("idle.case.yaml"), "code: s_endpgm");
    TestListenerAdapter seen = new TestListenerAdapter();
    TestNG inner = new TestNG(false);
    inner.setVerbose(0);
    inner.setTestClasses(new Class<?>[] {UsersMatrix.class});
    inner.addListener(seen);
    inner.run();

    assertThat(names(seen.getPassedTests())).containsExactly("caseOnDevice[right on swiftshader]");
    assertThat(names(seen.getSkippedTests())).containsExactly("caseOnDevice[idle on swiftshader]");
    assertThat(names(seen.getFailedTests()))
        .containsExactly("caseOnDevice[wrong on swiftshader]", "wholeRun[]");
    assertThat(seen.getFailedTests().get(0).getThrowable())
        .hasMessageContainingAll("bad-case", "out+0x0", "buffer_store_dword");

    MatrixRun run = ((UsersMatrix) seen.getPassedTests().get(0).getInstance()).run();
    assertThat(run).hasNoRegression();
    assertThatThrownBy(() -> assertThat(run).hasOnlyVerdicts(Verdict.SAME))
        .hasMessageContaining("bad-case: wrong on swiftshader");
  }

  private static List<String> names(List<ITestResult> tests) {
    return tests.stream().map(t -> t.getName() + Arrays.toString(t.getParameters())).toList();
  }

  @Test
  public void aRegressionFails() {
    MatrixRun run =
        Matrix.of("changes/mul-lo-u16/*")
            .device("simulated:amd-windows")
            .base("builtin")
            .head("builtin:-keep-multiply-factors")
            .run();
    assertThat(run).exercisedTheChange();
    assertThatThrownBy(() -> assertThat(run).hasNoRegression())
        .hasMessageContainingAll("have no regression", "wanted");
  }

  @Test
  public void aRunThatCouldNotTestIsNotFreeOfRegressions() {
    MatrixRun run = Matrix.of("waves/partial-wave32").device("absent").run();
    assertThatThrownBy(() -> assertThat(run).hasNoRegression())
        .hasMessageContaining("no device matches 'absent'");
  }

  @Test
  public void badInputThrows() {
    assertThatThrownBy(Matrix.of().head("biultin")::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("biultin");
  }
}
