package dev.gpudiff.harness.judge;

import java.util.BitSet;

/** How the bytes of two observations differ, and how many runs it takes to be sure of that. */
public final class Comparison {
  /** A failure is seen twice, and so is an output that nothing else shows to be steady. */
  static final int RUNS_TO_SEE_TWICE = 2;

  /** A difference is repeatable once each side has given its value so many times. */
  public static final int RUNS_TO_CONFIRM = 12;

  /** Once some bytes are seen to vary, others may only have held still by chance. */
  private static final int RUNS_AMID_RACES = 32;

  /** Base gets so many chances to show a rare race that head has shown. */
  private static final int RUNS_FOR_A_RARE_RACE = 128;

  /** Each change that head has over base buys so many runs, in which to see more. */
  private static final int RUNS_FOR_A_CHANGE = 64;

  /** One change of base's output accounts for so many of head's. */
  private static final int WEIGHT_OF_BASE = 8;

  private final Oracle oracle;
  private final Observation base;
  private final Observation head;

  public Comparison(Oracle oracle, Observation base, Observation head) {
    this.oracle = oracle;
    this.base = head.output().map(own -> StoredOutputs.completed(oracle, base, own)).orElse(base);
    this.head = head;
  }

  /** Returns base, with its output if a file has only the hash, and head's is that one. */
  Observation base() {
    return base;
  }

  /** Returns how often each side must have run before what they show now may be judged. */
  public int runsWanted() {
    int plain = base.isWrong() || head.isWrong() ? RUNS_TO_SEE_TWICE : 1;
    if (base.gaveOutput() && !base.misbehaved() && mayHaveStoppedByChance()) {
      boolean isRare = head.output().isPresent() || oracle.subject().races();
      return isRare ? RUNS_FOR_A_RARE_RACE : RUNS_TO_CONFIRM;
    }
    if (!head.gaveOutput() || !base.gaveOutput() || hasOnlyAHash() && head.isWrong()) {
      return plain;
    }
    // Other parts may be innocent of the wrong bytes, and are judged too.
    boolean settled =
        !oracle.parts().isEmpty()
            && ByteSets.minus(
                    steadyDifferences(),
                    oracle.elementsOf(head.wrong()),
                    oracle.elementsOf(base.wrong()))
                .isEmpty();
    boolean wrongByChance = isWrongAtTimes(base) || isWrongAtTimes(head);
    if (!newlyWrong().isEmpty() && !wrongByChance && (oracle.parts().isEmpty() || settled)
        || !lostSteadiness().isEmpty()) {
      return plain;
    }
    if (!newlyVarying().isEmpty() || wrongByChance && head.isWrong()) {
      return RUNS_FOR_A_RARE_RACE
          + (newlyVarying().isEmpty() ? 0 : RUNS_FOR_A_CHANGE * Math.max(0, surplusChanges()));
    }
    boolean mended = oracle.parts().isEmpty() && !base.wrong().isEmpty() && !head.isWrong();
    boolean differ = !mended && (hasOnlyAHash() || !steadyDifferences().isEmpty());
    if (!isSteady(base) || !isSteady(head) || differ && eitherVaries()) {
      return RUNS_AMID_RACES;
    }
    return differ ? RUNS_TO_CONFIRM : plain;
  }

  /**
   * A deadline is passed by chance on a busy machine. So is anything else, if head also completed a
   * dispatch or is known to race.
   */
  private boolean mayHaveStoppedByChance() {
    return switch (head.result().state()) {
      case HUNG -> head.result().runs() > 0;
      case CRASHED, CUT_SHORT, UNSUPPORTED -> head.output().isPresent() || oracle.subject().races();
      default -> false;
    };
  }

  private static boolean isWrongAtTimes(Observation side) {
    return side.wrong().intersects(side.varying());
  }

  /** Returns whether base's output is known only to be another than head's. */
  boolean hasOnlyAHash() {
    return base.output().isEmpty();
  }

  boolean eitherVaries() {
    return !base.varying().isEmpty() || !head.varying().isEmpty();
  }

  /**
   * Returns head's wrong bytes in the elements that base has right. Where base is wrong at times,
   * luck decides in which elements, so those do not count that head has wrong only now and then.
   */
  BitSet newlyWrong() {
    BitSet wrong = ByteSets.minus(head.wrong(), oracle.elementsOf(base.wrong()));
    if (isWrongAtTimes(base)) {
      wrong.andNot(ByteSets.minus(head.varying(), head.variation().frequent()));
    }
    return wrong;
  }

  /** Returns whether head's wrong elements are fewer than base's, and have base's very values. */
  boolean isPartlyMended() {
    BitSet left = oracle.elementsOf(head.wrong());
    return !ByteSets.minus(base.wrong(), left).isEmpty()
        && !left.intersects(firstDifferences())
        && !left.intersects(ByteSets.union(base.varying(), head.varying()));
  }

  /** Returns the bytes that head always has wrong, if base often has them otherwise. */
  BitSet settledWrong() {
    return isWrongAtTimes(head) || !head.wrong().intersects(base.variation().frequent())
        ? new BitSet()
        : head.wrong();
  }

  /** Returns the bytes that differ between the sides, and never between the runs of either. */
  public BitSet steadyDifferences() {
    // A stored base cannot run again, to show which of its racy bytes vary.
    boolean unequalChances =
        base.result().runs() < head.result().runs()
            && head.varying().intersects(oracle.chanceBytes());
    return ByteSets.minus(
        firstDifferences(),
        base.varying(),
        head.varying(),
        unequalChances ? oracle.chanceBytes() : new BitSet());
  }

  /**
   * Returns the bytes that base gives steadily and head does not. A few changes may have fallen on
   * head by luck. So the byte or the whole output must have changed again and again, or the byte
   * must have long held another value than base's.
   */
  BitSet lostSteadiness() {
    BitSet lost = newlyVarying();
    if (!lost.isEmpty() && surplusChanges() < Observation.Variation.FREQUENT_CHANGES) {
      lost.and(ByteSets.union(head.variation().frequent(), longUnlikeBase()));
    }
    return lost;
  }

  private BitSet longUnlikeBase() {
    return head.variation()
        .streak()
        .flatMap(
            streak ->
                base.output()
                    .map(own -> ByteSets.common(streak.bytes(), untolerated(own, streak.latest()))))
        .orElseGet(BitSet::new);
  }

  private int surplusChanges() {
    return head.variation().changes() - WEIGHT_OF_BASE * base.variation().changes();
  }

  private BitSet newlyVarying() {
    return head.varying().isEmpty()
        ? new BitSet()
        : ByteSets.minus(head.varying(), oracle.chanceBytes(), oracle.elementsOf(base.varying()));
  }

  private boolean isSteady(Observation side) {
    return side.varying().isEmpty()
        || ByteSets.minus(side.varying(), oracle.chanceBytes()).isEmpty();
  }

  private BitSet untolerated(Output before, Output after) {
    BitSet bytes = before.differing(after);
    if (!bytes.isEmpty()) {
      bytes.andNot(oracle.subject().tolerated(before.bytes(), after.bytes()));
    }
    return bytes;
  }

  private BitSet firstDifferences() {
    return base.output()
        .flatMap(before -> head.output().map(after -> untolerated(before, after)))
        .map(bytes -> head.scope().map(scope -> ByteSets.common(bytes, scope)).orElse(bytes))
        .orElseGet(BitSet::new);
  }
}
