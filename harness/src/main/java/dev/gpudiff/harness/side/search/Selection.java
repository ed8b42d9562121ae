package dev.gpudiff.harness.side.search;

import dev.gpudiff.harness.side.search.Candidate.Grade;
import dev.gpudiff.spirv.interpret.Launch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Picks few of a search's launches, which together reach what it reached. A driver compiles each
 * specialization anew, which costs far more than a dispatch, so they share as few as they can.
 */
final class Selection {
  private static final int MOST_SETS = 32;

  /** Boundaries alone earn no more sets than this. */
  private static final int MOST_FOR_BOUNDARIES = 5;

  /** For coverage alone, all specializations together may have this {@link CompileCost}. */
  private static final int MOST_COST = 16_000;

  private static final int FEWEST_SPECIALIZATIONS = 2;

  private final List<Candidate> all;
  private final int mostSpecializations;
  private final Function<Launch, Optional<Candidate>> trial;
  private final Set<Map<Integer, Integer>> specializations = new LinkedHashSet<>();

  /** With how many of those each launch has been tried. */
  private final Map<Candidate, Integer> tried = new IdentityHashMap<>();

  private final List<Candidate> differing;
  private final BitSet altered;
  private final List<Candidate> chosen = new ArrayList<>();

  /**
   * Starts with none chosen.
   *
   * @param differing those on which the modules differ, the best first
   * @param cost of compiling one specialization
   * @param trial tries one more launch, if there is time
   */
  Selection(
      List<Candidate> all,
      List<Candidate> differing,
      BitSet altered,
      double cost,
      Function<Launch, Optional<Candidate>> trial) {
    this.all = all.stream().sorted(Candidate.BEST_FIRST).toList();
    this.trial = trial;
    mostSpecializations = (int) Math.max(FEWEST_SPECIALIZATIONS, MOST_COST / cost);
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
        .map(
            best ->
                isCompiled(best) ? best : moved(best, each -> isAsGood(each, best)).orElse(best))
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

  private boolean isAsGood(Candidate candidate, Candidate best) {
    return candidate.grade() == best.grade()
        && candidate.tellsOf(altered)
        && candidate.variety() >= best.variety();
  }

  private BitSet alteredBlocks(Candidate candidate) {
    BitSet reached = (BitSet) altered.clone();
    reached.and(candidate.blocks());
    return reached;
  }

  private void cover(Grade grade, Function<Candidate, BitSet> reach, int most) {
    Set<Candidate> passedOver = Collections.newSetFromMap(new IdentityHashMap<>());
    while (chosen.size() < most) {
      BitSet covered = new BitSet();
      chosen.stream().filter(Candidate::isSteady).map(reach).forEach(covered::or);
      ToLongFunction<Candidate> gain =
          each -> reach.apply(each).stream().filter(bit -> !covered.get(bit)).count();
      Predicate<Candidate> gains = each -> each.grade() == grade && gain.applyAsLong(each) > 0;
      Comparator<Candidate> worth = Comparator.comparing(Candidate::writes).thenComparingLong(gain);
      List<Candidate> useful =
          all.stream()
              .filter(gains)
              .filter(each -> !passedOver.contains(each))
              .sorted(worth.reversed())
              .toList();
      if (useful.isEmpty()) {
        return;
      }
      Candidate best = useful.get(0);
      Predicate<Candidate> willDo = gains.and(each -> each.writes() || !best.writes());
      Optional<Candidate> next =
          useful.stream()
              .filter(this::isCompiled)
              .filter(willDo)
              .findFirst()
              .or(() -> moved(best, willDo));
      if (next.isEmpty() && specializations.size() < mostSpecializations) {
        next = Optional.of(best);
      }
      next.ifPresentOrElse(this::add, () -> passedOver.add(best));
    }
  }

  private boolean isCompiled(Candidate candidate) {
    return specializations.contains(candidate.launch().specialization());
  }

  /** Tries a launch under the specializations that are compiled anyway. */
  private Optional<Candidate> moved(Candidate origin, Predicate<Candidate> willDo) {
    Launch own = origin.launch();
    List<Map<Integer, Integer>> compiled = List.copyOf(specializations);
    for (int i = tried.getOrDefault(origin, 0); i < compiled.size(); i++) {
      tried.put(origin, i + 1);
      Optional<Candidate> found =
          trial.apply(
              new Launch(own.buffers(), own.pushConstants(), compiled.get(i), own.groups()));
      if (found.filter(willDo).isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private void add(Candidate candidate) {
    if (!chosen.contains(candidate)) {
      chosen.add(candidate);
      specializations.add(candidate.launch().specialization());
    }
  }
}
