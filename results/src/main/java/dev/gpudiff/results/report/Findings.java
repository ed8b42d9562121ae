package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.PartResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts into words the mismatches behind one result. */
public final class Findings {
  private Findings() {}

  /** Returns the reason, then a few lines for each mismatch. */
  public static List<String> of(CaseResult result) {
    return of(result, Integer.MAX_VALUE);
  }

  /** Does the same for at most {@code limit} mismatches. */
  static List<String> of(CaseResult result, int limit) {
    List<String> lines = new ArrayList<>();
    // The further lines of a side's message must not pass for gpudiff's own.
    result
        .reason()
        .lines()
        .forEach(
            line -> lines.add(lines.isEmpty() || line.startsWith("base ") ? line : "| " + line));
    for (Mismatch mismatch : result.mismatches().stream().limit(limit).toList()) {
      lines.add(values(mismatch));
      Mismatch.Store store = mismatch.store();
      if (store != null) {
        lines.addAll(origin(mismatch, store));
      } else if (mismatch.source() == Mismatch.Source.REFERENCE && !isFaultBits(mismatch)) {
        lines.add("    the reference never wrote here");
      }
    }
    return lines;
  }

  /**
   * Tells a head that cannot run something from one that is wrong, in words to follow a verdict.
   */
  static String ofHead(Verdict verdict, SideResult.State head) {
    boolean cannotRun = head == SideResult.State.UNSUPPORTED || head == SideResult.State.CUT_SHORT;
    return verdict == Verdict.REGRESSION && cannotRun ? " (cannot run)" : "";
  }

  /** Does the same for a case, which may stand for its worst part. */
  static String ofHead(CaseResult result) {
    return ofHead(
        result.verdict(),
        result.otherParts().stream()
            .findFirst()
            .filter(part -> part.verdict() == result.verdict())
            .map(PartResults.Part::head)
            .orElse(result.head().state()));
  }

  /** Returns where a mismatch is, and its values, in a line. */
  public static String values(Mismatch mismatch) {
    String offset = (mismatch.offset() < 0 ? "-" : "+") + hex(Math.abs(mismatch.offset()));
    return mismatch.region()
        + (isFaultBits(mismatch) ? "" : offset)
        + (mismatch.guard() ? " (guard bytes)" : "")
        + ": wanted "
        + mismatch.wanted()
        + " ("
        + mismatch.source()
        + (mismatch.note().isEmpty() ? "" : ", " + mismatch.note())
        + "), actual "
        + mismatch.actual();
  }

  private static List<String> origin(Mismatch mismatch, Mismatch.Store store) {
    String workgroup =
        store.workgroup().stream().map(String::valueOf).collect(Collectors.joining(","));
    String lane = "workgroup " + workgroup + ", wave " + store.wave() + ", lane " + store.lane();
    String verb = isFaultBits(mismatch) ? "faulted at" : "stored by ";
    String access = "    " + verb + " " + text(store.instruction()) + "  (" + lane + ")";
    Mismatch.Line producer = store.producer();
    List<String> lines = new ArrayList<>(List.of(access));
    if (producer != null) {
      lines.add("    value from " + text(producer));
    }
    if (store.standing() != null) {
      lines.add("    rests on   " + store.standing());
    }
    return lines;
  }

  private static boolean isFaultBits(Mismatch mismatch) {
    return mismatch.region().equals(Mismatch.FAULT_BITS);
  }

  private static String text(Mismatch.Line line) {
    return String.format("0x%04x: %s", line.address(), line.text());
  }

  private static String hex(long value) {
    return "0x" + Long.toHexString(value);
  }
}
