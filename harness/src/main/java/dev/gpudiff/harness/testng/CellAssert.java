package dev.gpudiff.harness.testng;

import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.Findings;
import org.assertj.core.api.AbstractAssert;

/** Assertions on one case on one device. A failure names the bytes and the guest's store. */
public final class CellAssert extends AbstractAssert<CellAssert, Cell> {
  CellAssert(Cell cell) {
    super(cell, CellAssert.class);
  }

  /** Asserts that it counts as passed: neither failed nor skipped. */
  public CellAssert passed() {
    isNotNull();
    return expect(actual.result().standing() == Standing.PASSED, "pass");
  }

  /** Asserts its verdict. */
  public CellAssert hasVerdict(Verdict verdict) {
    isNotNull();
    return expect(actual.result().verdict() == verdict, "be '" + verdict + "'");
  }

  private CellAssert expect(boolean holds, String wanted) {
    if (!holds) {
      throw failure("Expected it to %s, but %s", wanted, account(actual));
    }
    return this;
  }

  static String account(Cell cell) {
    return cell
        + " is '"
        + cell.result().verdict()
        + "'\n"
        + String.join("\n", Findings.of(cell.result())).indent(2);
  }
}
