package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.reference.memory.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;

/**
 * The search for memory on which a program ends, writes, and runs as much of itself as it can. The
 * same sketch and options give the same memory on every machine.
 *
 * @param tries how many seeds to try at most
 */
public record Synthesis(long seed, int tries) {
  public static final int MOST_TRIES = 1000;
  public static final Synthesis DEFAULT = new Synthesis(0, 16);

  private static final Explorer.Budget USUAL = new Explorer.Budget(20_000, 96);
  private static final Explorer.Budget LAST_RESORT = new Explorer.Budget(500_000, 512);
  private static final int PATIENCE_PER_TRY = 4;
  private static final long STEPS_PER_TRY = 40_000;
  private static final int MOST_KNOWN_RANGES = 1024;
  private static final int MOST_KNOWN_MIB = 8;

  /** Kinds of constants and of payload, the most telling first and the tamest last. */
  private static final List<List<Fill>> LADDER =
      List.of(
          List.of(Fill.SMALL, Fill.EDGES),
          List.of(Fill.SMALL, Fill.SMALL),
          List.of(Fill.WIDE, Fill.EDGES),
          List.of(Fill.EDGES, Fill.EDGES),
          List.of(Fill.WIDE, Fill.WIDE),
          List.of(Fill.TINY, Fill.TINY));

  /** Refuses a count that is out of range. */
  public Synthesis {
    if (tries < 1 || tries > MOST_TRIES) {
      throw new InputException("cannot try " + tries + " seeds; give from 1 to " + MOST_TRIES);
    }
  }

  /**
   * Makes up the memory that a sketch lacks. A program that ends on none gets only the known bytes.
   *
   * @throws InputException if those are too many for a case
   */
  public Synthesised complete(Sketch sketch) {
    Explorer explorer = explorer(sketch);
    Attempt best = search(explorer, sketch.lanes(), attempt -> {});
    return made(sketch, explorer, best, best.findings().ran());
  }

  /** Returns that memory, and as many others as it takes to run the code that more tries reach. */
  public List<Synthesised> completeInSeveralWays(Sketch sketch) {
    Explorer explorer = explorer(sketch);
    Variations variations = new Variations(explorer, sketch.skeleton().program(), seed);
    Attempt best = search(explorer, sketch.lanes(), variations::offer);
    variations.search(PATIENCE_PER_TRY * (tries - 1), STEPS_PER_TRY * (tries - 1), USUAL);
    List<Synthesised> all = new ArrayList<>();
    BitSet ran = new BitSet();
    for (Attempt each : variations.choose(best)) {
      ran.or(each.findings().ran());
      all.add(made(sketch, explorer, each, ran));
    }
    return all;
  }

  private static Explorer explorer(Sketch sketch) {
    Explorer explorer = new Explorer(sketch);
    List<Range> known = explorer.knownRanges();
    if (known.size() > MOST_KNOWN_RANGES
        || known.stream().mapToLong(Range::size).sum() > MOST_KNOWN_MIB << 20) {
      throw new InputException(
          "its memory takes more than "
              + MOST_KNOWN_RANGES
              + " ranges or "
              + MOST_KNOWN_MIB
              + " MiB");
    }
    return explorer;
  }

  private static Synthesised made(Sketch sketch, Explorer explorer, Attempt best, BitSet ranSoFar) {
    return new Synthesised(
        best.footprint().orElse(explorer.knownRanges()).stream()
            .map(best.contents()::block)
            .toList(),
        sketch.blanks().stream().map(best.contents()::block).toList(),
        best.findings().jumpTargets(),
        best.account(),
        Coverage.of(sketch.skeleton().program(), ranSoFar));
  }

  private Attempt search(Explorer explorer, long lanes, Consumer<Attempt> witness) {
    long dwordPerLane = Integer.BYTES * lanes;
    BinaryOperator<Attempt> better =
        (old, attempt) -> {
          witness.accept(attempt);
          return BinaryOperator.maxBy(merit(dwordPerLane)).apply(old, attempt);
        };
    Attempt best = explorer.attempt(rung(0), USUAL);
    witness.accept(best);
    for (int turn = 1; turn < tries && !isIdeal(best, dwordPerLane); turn++) {
      boolean climbs = turn >= LADDER.size() && best.account().judged() > 0 && turn % 3 != 0;
      Recipe recipe = climbs ? best.recipe().varied(Fill.noise(seed, turn)) : rung(turn);
      best = better.apply(best, explorer.attempt(recipe, USUAL));
    }
    for (Fill tame : List.of(Fill.TINY, Fill.ZERO, Fill.WIDE)) {
      if (best.account().written() == 0) {
        best = better.apply(best, explorer.attempt(new Recipe(tame, tame, seed), LAST_RESORT));
      }
    }
    return best;
  }

  private Recipe rung(int turn) {
    List<Fill> fills = LADDER.get(turn % LADDER.size());
    return new Recipe(fills.get(0), fills.get(1), Fill.noise(seed, turn));
  }

  private static boolean isIdeal(Attempt attempt, long enoughBytes) {
    Account account = attempt.account();
    return account.coverage().ran() == account.coverage().reachable()
        && account.judged() >= enoughBytes
        && isCompact(attempt);
  }

  private static boolean isCompact(Attempt attempt) {
    return attempt.footprint().filter(all -> all.size() <= Footprint.FEW_RANGES).isPresent();
  }

  /** Reaching an unsupported instruction tells more than leaving before it with nothing written. */
  private static Comparator<Attempt> merit(long enoughBytes) {
    return Comparator.comparing((Attempt attempt) -> attempt.footprint().isPresent())
        .thenComparing(attempt -> attempt.account().judged() > 0)
        .thenComparing(attempt -> attempt.account().written() > 0)
        .thenComparingInt(attempt -> attempt.account().coverage().ran())
        .thenComparing(Synthesis::isCompact)
        .thenComparingLong(attempt -> Math.min(attempt.account().judged(), enoughBytes));
  }
}
