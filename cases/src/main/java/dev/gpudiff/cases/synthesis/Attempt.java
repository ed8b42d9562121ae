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
    Optional<List<Range>> footprint,
    List<Integer> jumpTargets,
    Account account) {}
