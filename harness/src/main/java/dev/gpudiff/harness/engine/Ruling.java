package dev.gpudiff.harness.engine;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.List;

/** What a review makes of a result. */
record Ruling(Verdict verdict, Standing standing, String reason) {
  /** Stands as it would against another build. */
  Ruling(Verdict verdict, String reason) {
    this(verdict, verdict.standing(false), reason);
  }

  /** Returns the ruling that a result has already. */
  static Ruling of(CaseResult result) {
    return new Ruling(result.verdict(), result.standing(), result.reason());
  }

  Ruling plus(String line) {
    return new Ruling(verdict, standing, reason.isEmpty() ? line : reason + "\n" + line);
  }

  /** Returns a result with this ruling, and with these sides. */
  CaseResult on(CaseResult result, SideResult base, SideResult head, boolean modulesDiffer) {
    List<Mismatch> mismatches =
        switch (verdict) {
          case BAD_CASE -> result.mismatches();
          case FIXED -> base.mismatches();
          default -> head.mismatches();
        };
    return new CaseResult(
            result.name(),
            result.hash(),
            result.device(),
            verdict,
            standing,
            reason,
            result.quirks(),
            modulesDiffer,
            result.reference(),
            base,
            head,
            mismatches,
            result.seconds())
        .withExcerpt(result.excerpt());
  }
}
