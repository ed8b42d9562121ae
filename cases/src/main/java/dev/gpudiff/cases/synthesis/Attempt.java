package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.reference.memory.Range;
import java.util.List;
import java.util.Optional;

/**
 * One recipe, run again and again until the program has what it needs or is given up.
 *
 * @param footprint what the last run touched; absent if it was given up
 */
record Attempt(
    Recipe recipe,
    Contents contents,
    Planter planter,
    Optional<List<Range>> footprint,
    Exploration.Findings findings,
    Account account) {
  /** Returns whether it ended, and wrote something by which a device can be judged. */
  boolean isEvidence() {
    return account.trouble().isEmpty() && account.judged() > 0;
  }
}
