package dev.gpudiff.harness.testng;

import static dev.gpudiff.harness.testng.MatrixAssertions.assertThat;

import dev.gpudiff.results.Standing;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.testng.SkipException;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/**
 * Makes each case on each device a test. The matrix runs once, on all cores, before the first test.
 *
 * <pre>{@code
 * public class ShadersTest extends MatrixTest {
 *   public ShadersTest() {
 *     super(Matrix.of("src/test/cases").device("lavapipe"));
 *   }
 * }
 * }</pre>
 */
public abstract class MatrixTest {
  private final Matrix matrix;
  private @Nullable MatrixRun run;

  /** Takes what to run. */
  protected MatrixTest(Matrix matrix) {
    this.matrix = matrix;
  }

  /** Runs the matrix. */
  @BeforeClass
  public final void runMatrix() {
    run = matrix.run();
  }

  /** Returns the run, for a subclass's own tests. */
  protected final MatrixRun run() {
    return Objects.requireNonNull(run, "the matrix has not run yet");
  }

  /** Returns each case on each device; none if the matrix threw, which is reported already. */
  @DataProvider
  public final Object[] cells() {
    return Stream.ofNullable(run)
        .flatMap(done -> done.results().results().stream())
        .map(Cell::new)
        .toArray();
  }

  /** The test of one case on one device. */
  @Test(dataProvider = "cells")
  public final void caseOnDevice(Cell cell) {
    check(cell);
  }

  /** Passes, fails or skips as the verdict counts. Override it to demand more. */
  protected void check(Cell cell) {
    if (cell.result().standing() == Standing.SKIPPED) {
      throw new SkipException(CellAssert.account(cell));
    }
    assertThat(cell).passed();
  }

  /** Fails also for what no single case shows: no device, a missing driver, an unmet option. */
  @Test
  public final void wholeRun() {
    assertThat(run()).passed();
  }
}
