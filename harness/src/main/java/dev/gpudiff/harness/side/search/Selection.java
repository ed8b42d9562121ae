package dev.gpudiff.harness.side.search;

import dev.gpudiff.harness.side.search.Candidate.Grade;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Picks few of a search's launches, which together reach what it reached. */
final class Selection {
  private static final int MOST_SETS = 32;

  /** Boundaries alone earn no more sets than this. */
  private static final int MOST_FOR_BOUNDARIES = 5;

  private final List<Candidate> all;
  private final List<Candidate> differing;
  private final BitSet altered;
  private final List<Candidate> chosen = new ArrayList<>();

  /** Takes those on which the modules differ, the best first. */
  Selection(List<Candidate> all, List<Candidate> differing, BitSet altered) {
    this.all = all.stream().sorted(Candidate.BEST_FIRST).toList();
    this.differing = differing.stream().filter(Candidate::differs).toList();
    this.altered = altered;
  }

  /** A launch that is not steady is the last resort, since its bytes may differ by chance. */
  List<Candidate> of(Candidate start, boolean keepsStart) {
    if (keepsStart || start.grade() == Grade.SOUND) {
      add(start);
    }
    differing.stream().filter(Candidate::isSteady).forEach(this::add);
    all.stream()
        .filter(each -> each.grade() == Grade.SOUND && each.tellsOf(altered))
        .findFirst()
        .filter(
            best ->
                chosen.stream()
                    .allMatch(each -> each.variety() < best.variety() || !each.tellsOf(altered)))
        .ifPresent(this::add);
    for (Grade grade : List.of(Grade.SOUND, Grade.SPECIAL_FLOATS, Grade.STRAYS)) {
      cover(grade, this::alteredBlocks, MOST_SETS);
      cover(grade, Candidate::ways, MOST_SETS);
    }
    cover(Grade.SOUND, Candidate::outcomes, MOST_FOR_BOUNDARIES);
    Predicate<Candidate> tells = each -> each.tellsOf(altered);
    if (chosen.stream().noneMatch(tells)) {
      Stream.of(all.stream().filter(Candidate::isSteady), differing.stream(), all.stream())
          .flatMap(Function.identity())
          .filter(tells)
          .findFirst()
          .ifPresentOrElse(this::add, () -> add(start));
    }
    return chosen;
  }

  private BitSet alteredBlocks(Candidate candidate) {
    BitSet reached = (BitSet) altered.clone();
    reached.and(candidate.blocks());
    return reached;
  }

  private void cover(Grade grade, Function<Candidate, BitSet> reach, int most) {
    while (chosen.size() < most) {
      BitSet covered = new BitSet();
      chosen.stream().filter(Candidate::isSteady).map(reach).forEach(covered::or);
      ToLongFunction<Candidate> gain =
          each -> reach.apply(each).stream().filter(bit -> !covered.get(bit)).count();
      Optional<Candidate> best =
          all.stream()
              .filter(each -> each.grade() == grade && gain.applyAsLong(each) > 0)
              .max(Comparator.comparing(Candidate::writes).thenComparingLong(gain));
      if (best.isEmpty()) {
        return;
      }
      chosen.add(best.get());
    }
  }

  private void add(Candidate candidate) {
    if (!chosen.contains(candidate)) {
      chosen.add(candidate);
    }
  }
}
