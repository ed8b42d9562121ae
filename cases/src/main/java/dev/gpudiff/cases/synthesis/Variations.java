package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.isa.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Changes a few dwords of attempts that went well, in search of the code that none of them ran. */
final class Variations {
  private static final int MOST_SETS = 16;
  private static final List<Fill> PAYLOADS =
      List.of(Fill.EDGES, Fill.SMALL, Fill.WIDE, Fill.TINY, Fill.ZERO);

  private final Explorer explorer;
  private final Program program;
  private final Random random;
  private final List<Attempt> kept = new ArrayList<>();
  private final BitSet ran = new BitSet();

  Variations(Explorer explorer, Program program, long seed) {
    this.explorer = explorer;
    this.program = program;
    random = new Random(seed);
  }

  /** Keeps an attempt that is evidence of some instruction of which no other is. */
  boolean offer(Attempt attempt) {
    boolean isNews = attempt.isEvidence() && gain(attempt, ran) > 0;
    if (isNews) {
      kept.add(attempt);
      ran.or(attempt.findings().ran());
    }
    return isNews;
  }

  /** Goes on until all has run, so many tries in a row bring nothing, or the steps are spent. */
  void search(int patience, long steps, Explorer.Budget budget) {
    long end = explorer.spent() + steps;
    boolean isDone = kept.isEmpty() || ranWhole();
    for (int idle = 0; !isDone && idle < patience && explorer.spent() < end; idle++) {
      if (offer(vary(pick(kept), budget))) {
        idle = -1;
        isDone = ranWhole();
      }
    }
  }

  private boolean ranWhole() {
    return Coverage.of(program, ran).reachable() == ran.cardinality();
  }

  /** Returns the first attempt, and few others that together run all that has run. */
  List<Attempt> choose(Attempt first) {
    List<Attempt> chosen = new ArrayList<>(List.of(first));
    BitSet covered = (BitSet) first.findings().ran().clone();
    while (chosen.size() < MOST_SETS) {
      Optional<Attempt> next =
          kept.stream()
              .filter(each -> gain(each, covered) > 0)
              .max(Comparator.comparingInt(each -> gain(each, covered)));
      if (next.isEmpty()) {
        break;
      }
      chosen.add(next.get());
      covered.or(next.get().findings().ran());
    }
    return chosen;
  }

  private static int gain(Attempt attempt, BitSet covered) {
    BitSet more = (BitSet) attempt.findings().ran().clone();
    more.andNot(covered);
    return more.cardinality();
  }

  private Attempt vary(Attempt parent, Explorer.Budget budget) {
    Exploration.Findings seen = parent.findings();
    boolean refills =
        seen.parameters().isEmpty() && seen.hints().isEmpty() || random.nextInt(8) == 0;
    Recipe recipe =
        refills
            ? new Recipe(parent.recipe().constants(), pick(PAYLOADS), random.nextLong())
            : parent.recipe();
    Contents contents = parent.contents().copy(recipe, seen.parameters());
    for (int left = refills ? 0 : 1 + random.nextInt(3); left > 0; left--) {
      if (seen.parameters().isEmpty() || !seen.hints().isEmpty() && random.nextInt(4) == 0) {
        Hint hint = pick(seen.hints());
        int value = hint.value() + (random.nextBoolean() ? 0 : random.nextBoolean() ? 1 : -1);
        hint.places().forEach(place -> contents.set(place, value));
      } else {
        change(contents, parent.planter(), pick(seen.parameters()));
      }
    }
    return explorer.attempt(recipe, contents, parent.planter().in(contents), budget);
  }

  /** Code for a buffer's unaligned start runs only if a pointer is moved by an element or so. */
  private void change(Contents contents, Planter planter, long place) {
    int old = contents.dword(place);
    if (planter.isPointer(place)) {
      contents.replant(place, (old & -Pages.SIZE) + (1 << random.nextInt(4)));
      return;
    }
    contents.set(
        place,
        switch (random.nextInt(10)) {
          case 0, 1 -> 0;
          case 2 -> 1;
          case 3 -> random.nextInt(8);
          case 4 -> old + (random.nextBoolean() ? 1 : -1);
          case 5 -> (1 << random.nextInt(13)) + random.nextInt(3) - 1;
          case 6 -> random.nextInt(4096);
          case 7 -> old ^ 1 << random.nextInt(Integer.SIZE);
          case 8 ->
              Float.floatToIntBits(Math.scalb(random.nextFloat() - 0.25f, random.nextInt(24) - 8));
          default -> Fill.EDGES.dword(random.nextLong(), place);
        });
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
