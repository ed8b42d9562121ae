package dev.gpudiff.harness.testng;

import dev.gpudiff.results.CaseResult;

/** One case on one device. Its text is what a test report shows as the test's parameter. */
public record Cell(CaseResult result) {
  @Override
  public String toString() {
    return result.name() + " on " + result.device();
  }
}
