package dev.gpudiff.harness.judge;

import dev.gpudiff.results.CodeCoverage;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The sets of inputs on which a subject is tried, and what each reaches of head.
 *
 * @param code absent where no coverage is measured, as for a guest case
 */
public record InputSets(List<Entry> sets, Optional<Code> code) {
  private static final int NAMED_BLOCKS = 8;

  /**
   * Head's code.
   *
   * @param blocks those that its entry point leads to
   * @param altered those of them that base lacks
   * @param names tell users which block is meant
   */
  public record Code(BitSet blocks, BitSet altered, IntFunction<String> names) {
    /** Of a module that could not be read. */
    public static final Code UNKNOWN = new Code(new BitSet(), new BitSet(), Integer::toString);
  }

  /**
   * One set.
   *
   * @param subject the pair with these inputs
   * @param unfollowed why it may reach more than these blocks; empty if it does not
   * @param remark what the reader of a failure on it must know; may be empty
   */
  public record Entry(Subject subject, BitSet blocks, String unfollowed, String remark) {
    /** Returns a set of which it is not known what it reaches. */
    public static Entry unfollowed(Subject subject, String why) {
      return new Entry(subject, new BitSet(), why, "");
    }
  }

  /** Returns a subject's own inputs alone. */
  public static InputSets only(Subject subject) {
    return new InputSets(List.of(new Entry(subject, new BitSet(), "", "")), Optional.empty());
  }

  /** Returns what ran, given the judgement of each set that was tried. */
  public CodeCoverage coverage(List<Judgement> judgements) {
    BitSet ran = new BitSet();
    long written = 0;
    int compared = 0;
    for (int i = 0; i < judgements.size(); i++) {
      Judgement each = judgements.get(i);
      if (each.head().gaveOutput() && each.base().filter(Observation::gaveOutput).isPresent()) {
        compared++;
        ran.or(sets.get(i).blocks());
        written +=
            each.oracle().origin().differing(each.head().output().orElseThrow()).cardinality();
      }
    }
    if (sets.stream().noneMatch(set -> set.unfollowed().isEmpty())) {
      return new CodeCoverage(compared, 0, 0, 0, 0, List.of(), written, sets.get(0).unfollowed());
    }
    Code own = code.orElseThrow();
    BitSet missed = ByteSets.minus(own.altered(), ran);
    return new CodeCoverage(
        compared,
        own.blocks().cardinality(),
        ran.cardinality(),
        own.altered().cardinality(),
        own.altered().cardinality() - missed.cardinality(),
        missed.stream().limit(NAMED_BLOCKS).mapToObj(own.names()).toList(),
        written,
        "");
  }

  /** Returns whether it is known that no altered block ran, though there are some. */
  public boolean missesTheChange(CodeCoverage coverage) {
    return coverage.altered() > 0
        && coverage.alteredRan() == 0
        && sets.stream().allMatch(set -> set.unfollowed().isEmpty());
  }
}
