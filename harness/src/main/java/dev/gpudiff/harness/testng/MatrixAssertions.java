package dev.gpudiff.harness.testng;

/** The entry to the assertions. Import it statically, beside AssertJ's own. */
public final class MatrixAssertions {
  private MatrixAssertions() {}

  /** Starts assertions on a whole run. */
  public static MatrixRunAssert assertThat(MatrixRun run) {
    return new MatrixRunAssert(run);
  }

  /** Starts assertions on one case on one device. */
  public static CellAssert assertThat(Cell cell) {
    return new CellAssert(cell);
  }
}
