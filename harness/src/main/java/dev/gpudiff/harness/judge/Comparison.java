package dev.gpudiff.harness.judge;

import java.util.BitSet;

/** How the bytes of two observations differ, and how many runs it takes to be sure of that. */
public final class Comparison {
  /** A failure is seen twice, and so is an output that nothing else shows to be steady. */
  static final int RUNS_TO_SEE_TWICE = 2;

  /** A difference is repeatable once each side has given its value so many times. */
  public static final int RUNS_TO_CONFIRM = 4;

  /** Once some bytes are seen to vary, others may only have held still by chance. */
  private static final int RUNS_AMID_RACES = 32;

  /** Base gets so many chances to show a rare race that head has shown. */
  private static final int RUNS_FOR_A_RARE_RACE = 128;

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
    if (!newlyWrong().isEmpty() && (oracle.parts().isEmpty() || settled)
        || newlyVarying().intersects(head.variation().frequent())) {
      return plain;
    }
    if (!newlyVarying().isEmpty() && isSteady(base)) {
      return RUNS_FOR_A_RARE_RACE;
    }
    boolean mended = oracle.parts().isEmpty() && !base.wrong().isEmpty() && !head.isWrong();
    boolean differ = !mended && (hasOnlyAHash() || !steadyDifferences().isEmpty());
    if (!isSteady(base) || !isSteady(head) || differ && eitherVaries()) {
      return RUNS_AMID_RACES;
    }
    return differ ? RUNS_TO_CONFIRM : plain;
  }

  /** Returns whether base's output is known only to be another than head's. */
  boolean hasOnlyAHash() {
    return base.output().isEmpty();
  }

  boolean eitherVaries() {
    return !base.varying().isEmpty() || !head.varying().isEmpty();
  }

  /** Returns head's wrong bytes in the elements that base has right. */
  BitSet newlyWrong() {
    return ByteSets.minus(head.wrong(), oracle.elementsOf(base.wrong()));
  }

  /** Returns whether head's wrong elements are fewer than base's, and have base's very values. */
  boolean isPartlyMended() {
    BitSet left = oracle.elementsOf(head.wrong());
    return !ByteSets.minus(base.wrong(), left).isEmpty()
        && !left.intersects(firstDifferences())
        && !left.intersects(ByteSets.union(base.varying(), head.varying()));
  }

  /** Returns the bytes that head always has wrong, if base has them otherwise in some runs. */
  BitSet settledWrong() {
    return head.wrong().intersects(head.varying()) || !head.wrong().intersects(base.varying())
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
   * Returns the bytes that base gives steadily and head does not. Where base has a race of its own,
   * luck decides which bytes it touches, so only those count that head changes again and again.
   */
  BitSet lostSteadiness() {
    BitSet lost = newlyVarying();
    if (!isSteady(base)) {
      lost.and(head.variation().frequent());
    }
    return lost;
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
