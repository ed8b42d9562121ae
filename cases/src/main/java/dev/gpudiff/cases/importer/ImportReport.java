package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What an import did.
 *
 * @param cases how many case files it wrote, or found already written
 */
public record ImportReport(int cases, List<LeftOut> leftOut) {
  private static final int REASONS_SHOWN = 10;

  /** A file, test or kernel that gave no case, or a part of a test that its case lacks. */
  public record LeftOut(String what, String reason) {
    @Override
    public String toString() {
      return reason.startsWith(what) ? reason : what + ": " + reason;
    }
  }

  /** An import that gives no case at all has failed. */
  static ImportReport of(int cases, List<LeftOut> leftOut) {
    if (cases == 0) {
      String reasons =
          leftOut.stream()
              .limit(REASONS_SHOWN)
              .map(LeftOut::toString)
              .collect(Collectors.joining("\n  "));
      throw new InputException(
          "nothing was imported:" + (leftOut.size() > 1 ? "\n  " : " ") + reasons);
    }
    return new ImportReport(cases, List.copyOf(leftOut));
  }
}
