package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an import did.
 *
 * @param cases how many case files it wrote, or found already written
 * @param notes lines on how cases fared or what they lack, and on what was passed over
 */
public record ImportReport(int cases, List<LeftOut> leftOut, List<String> notes) {
  private static final int REASONS_SHOWN = 10;

  /** A report with no notes. */
  public ImportReport(int cases, List<LeftOut> leftOut) {
    this(cases, leftOut, List.of());
  }

  /** A file, test or kernel that gave no case. */
  public record LeftOut(String what, String reason) {
    @Override
    public String toString() {
      return reason.startsWith(what) ? reason : what + ": " + reason;
    }
  }

  /** An import that gives no case at all has failed. */
  public static ImportReport of(int cases, List<LeftOut> leftOut) {
    return of(cases, leftOut, List.of());
  }

  /** Does the same, with notes. */
  public static ImportReport of(int cases, List<LeftOut> leftOut, List<String> notes) {
    if (cases == 0) {
      String reasons =
          Stream.concat(
                  leftOut.stream().limit(REASONS_SHOWN).map(LeftOut::toString), notes.stream())
              .collect(Collectors.joining("\n  "));
      throw new InputException(
          "nothing was imported:" + (leftOut.size() + notes.size() > 1 ? "\n  " : " ") + reasons);
    }
    return new ImportReport(cases, List.copyOf(leftOut), List.copyOf(notes));
  }
}
