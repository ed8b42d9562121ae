package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.Trace;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;

/** Shares the search's effort out among the launches that it keeps, and among comparisons. */
final class Schedule {
  private static final int CONTENDERS = 3;

  /** How much less a comparison is worth once it has been both on and off its boundary. */
  private static final int SETTLED = 16;

  private final Random random;
  private final Map<Launch, Long> spent = new IdentityHashMap<>();
  private final Map<Integer, Integer> aims = new HashMap<>();

  Schedule(Random random) {
    this.random = random;
  }

  /** Returns the one of a few that has had the least so far, so that cheap ones get more turns. */
  Candidate leastSpentOn(List<Candidate> all) {
    return least(all, each -> spent.getOrDefault(each.launch(), 0L) + each.steps());
  }

  void charge(Candidate parent, long steps) {
    spent.merge(parent.launch(), steps, Long::sum);
  }

  /** Forgets all but these, so that no other launch's buffers stay in memory. */
  void retain(List<Candidate> kept) {
    Set<Launch> launches = Collections.newSetFromMap(new IdentityHashMap<>());
    kept.forEach(each -> launches.add(each.launch()));
    spent.keySet().retainAll(launches);
  }

  /** Returns a comparison to bring to its boundary, given the outcomes that have been reached. */
  Trace.Operands aim(List<Trace.Operands> compared, IntPredicate isReached) {
    Trace.Operands chosen =
        least(
            compared,
            each ->
                (aims.getOrDefault(each.site(), 0) + 1L)
                    * (isSettled(each.site(), isReached) ? SETTLED : 1));
    aims.merge(chosen.site(), 1, Integer::sum);
    return chosen;
  }

  private static boolean isSettled(int site, IntPredicate isReached) {
    IntPredicate has =
        outcome -> isReached.test(2 * (site / 2 * Trace.OUTCOMES + outcome) + site % 2);
    return has.test(2) && (has.test(0) || has.test(1) || has.test(3) || has.test(4));
  }

  private <T> T least(List<T> all, ToLongFunction<T> cost) {
    T best = all.get(random.nextInt(all.size()));
    for (int i = 1; i < CONTENDERS; i++) {
      T other = all.get(random.nextInt(all.size()));
      best = cost.applyAsLong(other) < cost.applyAsLong(best) ? other : best;
    }
    return best;
  }
}
