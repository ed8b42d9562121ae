package dev.gpudiff.harness.judge;

import dev.gpudiff.results.CodeCoverage;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * The sets of inputs on which a pair is tried, and what each reaches of head.
 *
 * @param blocks those of head that its entry point leads to
 * @param altered those of them that base lacks
 * @param names tell users which block is meant
 * @param unmeasured why the blocks that run are not known; empty if they are
 */
public record InputSets(
    List<Entry> sets, BitSet blocks, BitSet altered, IntFunction<String> names, String unmeasured) {
  private static final int NAMED_BLOCKS = 8;

  /**
   * One set.
   *
   * @param subject the pair with these inputs
   * @param mayReachMore whether it was too long to follow to its end
   * @param sideFile gives the text that repeats it
   */
  public record Entry(
      Subject subject, BitSet blocks, boolean mayReachMore, Supplier<String> sideFile) {}

  /** Returns a pair's default inputs alone. */
  public static InputSets unmeasured(Subject pair, String why) {
    Entry only = new Entry(pair, new BitSet(), true, () -> "");
    return new InputSets(List.of(only), new BitSet(), new BitSet(), Integer::toString, why);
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
    BitSet missed = ByteSets.minus(altered, ran);
    return new CodeCoverage(
        compared,
        blocks.cardinality(),
        ran.cardinality(),
        altered.cardinality(),
        altered.cardinality() - missed.cardinality(),
        missed.stream().limit(NAMED_BLOCKS).mapToObj(names).toList(),
        written,
        unmeasured);
  }

  /** Returns whether it is known that no altered block ran, though there are some. */
  public boolean missesTheChange(CodeCoverage coverage) {
    return coverage.altered() > 0
        && coverage.alteredRan() == 0
        && sets.stream().noneMatch(Entry::mayReachMore);
  }
}
