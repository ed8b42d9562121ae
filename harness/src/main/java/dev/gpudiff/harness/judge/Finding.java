package dev.gpudiff.harness.judge;

import dev.gpudiff.results.Verdict;
import java.util.BitSet;

/**
 * A verdict, and the bytes that it rests on.
 *
 * @param bytes empty when it rests on how a side ended, or on a hash; not to be changed
 */
public record Finding(Verdict verdict, Ground ground, BitSet bytes) {
  /** What the bytes show. */
  public enum Ground {
    /** They are wrong in head. */
    WRONG,
    /** Head gives other values than base. */
    DIFFERENT,
    /** They vary in head alone. */
    UNSTEADY
  }

  static Finding of(Verdict verdict) {
    return new Finding(verdict, Ground.WRONG, new BitSet());
  }
}
