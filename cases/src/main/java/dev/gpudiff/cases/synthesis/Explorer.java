package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.Outcome;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Reason;
import dev.gpudiff.cases.reference.memory.Range;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes attempts on one sketch. */
final class Explorer {
  /** Floats change the path, and so reveal more floats; after this often the rest stay. */
  private static final int MOST_ADAPTATIONS = 2;

  private static final int MOST_RUNS = 400;
  private static final int STEPS_TO_START = 200;

  /** All runs of an attempt together may take this many times the steps of one wave. */
  private static final int WAVE_BUDGETS = 50;

  private static final long MOST_BYTES = 4 << 20;
  private static final String SCATTERED = "it touches more memory than can be made up";

  /**
   * When an attempt is given up.
   *
   * @param ranges how many it may map, beyond the known ones
   */
  record Budget(int stepsPerWave, int ranges) {}

  private final Sketch sketch;
  private final KnownBytes known;
  private final List<Range> knownRanges;
  private long spent;

  Explorer(Sketch sketch) {
    this.sketch = sketch;
    known = new KnownBytes(sketch.known());
    knownRanges = Footprint.of(known.pages().stream(), sketch);
  }

  /** Returns what all its runs have cost, in instructions of a wave. */
  long spent() {
    return spent;
  }

  /** Returns the ranges that hold the known bytes. */
  List<Range> knownRanges() {
    return knownRanges;
  }

  Attempt attempt(Recipe recipe, Budget budget) {
    Contents contents = new Contents(sketch, known, recipe);
    Planter planter = new Planter(contents);
    sketch.pointers().forEach(place -> planter.pointers(List.of(place)));
    return attempt(recipe, contents, planter, budget);
  }

  /** Goes on from memory in which something may have been planted already. */
  Attempt attempt(Recipe recipe, Contents contents, Planter planter, Budget budget) {
    long steps = 0;
    int adaptations = 0;
    for (int runs = 1; ; runs++) {
      Run run = new Run(recipe, contents, planter, budget);
      Attempt attempt = run.finish();
      steps += run.exploration.steps();
      spent += run.exploration.steps() + STEPS_TO_START;
      if (runs == MOST_RUNS
          || steps > (long) WAVE_BUDGETS * budget.stepsPerWave
          || (!run.planted && (adaptations++ == MOST_ADAPTATIONS || !contents.adapt()))) {
        return attempt;
      }
    }
  }

  private static long bytes(List<Range> ranges) {
    return ranges.stream().mapToLong(Range::size).sum();
  }

  private final class Run {
    private final Recipe recipe;
    private final Contents contents;
    private final Planter planter;
    private final Budget budget;
    private final Exploration exploration;
    private boolean planted;

    Run(Recipe recipe, Contents contents, Planter planter, Budget budget) {
      this.planter = planter;
      this.recipe = recipe;
      this.contents = contents;
      this.budget = budget;
      exploration =
          new Exploration(
              sketch.skeleton(), contents, new Uses(contents, planter), budget.stepsPerWave);
    }

    Attempt finish() {
      try {
        return Reference.run(exploration.launch(), this::ended, this::failed);
      } catch (Exploration.Stopped e) {
        planted = e.why() == Exploration.Stop.PLANTED;
        return switch (e.why()) {
          case PLANTED -> givenUp("it follows more pointers than can be made up");
          case TOO_LONG -> endless();
          case TOO_LARGE -> givenUp(SCATTERED);
        };
      }
    }

    private Attempt ended(Outcome outcome) {
      long[] written = outcome.written().filter(address -> !isScratch(address)).toArray();
      long judged =
          Arrays.stream(written)
              .filter(at -> outcome.reason(at).orElse(Reason.APPROXIMATE) == Reason.APPROXIMATE)
              .count();
      return mapped(new Account(coverage(), written.length, judged, ""));
    }

    private Attempt failed(ReferenceResult failure) {
      return failure instanceof ReferenceResult.Unsupported unsupported
          ? mapped(troubled("unsupported: " + sketch.skeleton().disclose(unsupported.reason())))
          : endless();
    }

    private Attempt mapped(Account account) {
      List<Range> ranges =
          Footprint.of(Stream.concat(known.pages().stream(), exploration.pages().stream()), sketch);
      return ranges.size() - knownRanges.size() > budget.ranges
              || bytes(ranges) - bytes(knownRanges) > MOST_BYTES
          ? givenUp(SCATTERED)
          : new Attempt(
              recipe, contents, planter, Optional.of(ranges), exploration.findings(), account);
    }

    private Attempt endless() {
      return givenUp("it does not end in " + budget.stepsPerWave + " steps of a wave");
    }

    private Attempt givenUp(String why) {
      return new Attempt(
          recipe, contents, planter, Optional.empty(), exploration.findings(), troubled(why));
    }

    private Account troubled(String why) {
      return new Account(coverage(), 0, 0, why);
    }

    private Coverage coverage() {
      return Coverage.of(sketch.skeleton().program(), exploration.findings().ran());
    }

    private boolean isScratch(long address) {
      return sketch.regionAt(address).filter(at -> at.kind() == Region.Kind.SCRATCH).isPresent();
    }
  }
}
