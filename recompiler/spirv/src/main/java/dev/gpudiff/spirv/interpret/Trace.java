package dev.gpudiff.spirv.interpret;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What one run reached, wrote and did wrong. Blocks are numbered in the module's order. */
public final class Trace {
  /** The outcomes of a comparison: far below, just below, equal, just above and far above. */
  public static final int OUTCOMES = 5;

  /** The operands of a comparison where they came closest. Floats are a double's bits. */
  public record Operands(int site, boolean areFloats, long left, long right) {}

  final BitSet blocks = new BitSet();
  final BitSet edges = new BitSet();
  final BitSet outcomes = new BitSet();
  final Map<Integer, Operands> operands = new TreeMap<>();
  final List<byte[]> buffers = new ArrayList<>();
  List<Integer> workgroup = List.of();
  long sharedBytes;
  long steps;
  long course;
  int strays;
  int races;
  int unrolledRounds;
  boolean lostStore;
  boolean metSpecialFloat;
  boolean ended;

  Trace() {}

  public BitSet blocks() {
    return blocks;
  }

  /** Returns the ways that branches and switches went. */
  public BitSet edges() {
    return edges;
  }

  /** Returns where each comparison's operands lay, on or around its boundary. */
  public BitSet outcomes() {
    return outcomes;
  }

  public List<Operands> operands() {
    return List.copyOf(operands.values());
  }

  /** Returns the launch's buffers as the run left them; not to be changed. */
  public List<byte[]> buffers() {
    return buffers;
  }

  public List<Integer> workgroup() {
    return workgroup;
  }

  /** Returns the shared memory of a workgroup, at four bytes or more for each scalar. */
  public long sharedBytes() {
    return sharedBytes;
  }

  /** Returns what it cost, in units of about one instruction of one invocation. */
  public long steps() {
    return steps;
  }

  /**
   * Returns a sum over what comparisons gave and which places were accessed. Where it differs for
   * two versions of one module, they went apart, though they may have written the same.
   */
  public long course() {
    return course;
  }

  /** Returns how many accesses were out of range. */
  public int strays() {
    return strays;
  }

  /** Returns how many accesses raced, with the barriers that only part of a group came to. */
  public int races() {
    return races;
  }

  /** Returns the most rounds of a loop that asks to be unrolled. */
  public int unrolledRounds() {
    return unrolledRounds;
  }

  /** Returns whether it computed with a NaN, an infinity or a denormal. */
  public boolean metSpecialFloat() {
    return metSpecialFloat;
  }

  /** Returns false if it was cut off, or its specialization gives sizes that cannot be. */
  public boolean ended() {
    return ended;
  }

  /** Returns whether another run also ended or did not, and also lost a store or did not. */
  public boolean endsLike(Trace other) {
    return ended == other.ended && lostStore == other.lostStore;
  }

  /** Returns whether another run of the same buffers ended in the same way, with the same bytes. */
  public boolean agreesWith(Trace other) {
    return endsLike(other) && Arrays.deepEquals(buffers.toArray(), other.buffers.toArray());
  }
}
