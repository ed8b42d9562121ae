package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Operand;
import java.util.function.IntUnaryOperator;

/** Has each lane fetch a register from another lane. */
final class Shuffle {
  /** A lane with no source. */
  static final int NONE = -1;

  /** A lane that is not written at all. */
  static final int MASKED = -2;

  /** What becomes of a lane whose source is missing or inactive. */
  enum Missing {
    READS_ZERO,
    IS_NOT_WRITTEN
  }

  private final int register;
  private final IntUnaryOperator sourceOf;
  private final boolean fetchesInactive;
  private final Missing missing;
  private long undecided;

  Shuffle(Operand register, IntUnaryOperator sourceOf, boolean fetchesInactive, Missing missing) {
    this.register = Operands.index(register);
    this.sourceOf = sourceOf;
    this.fetchesInactive = fetchesInactive;
    this.missing = missing;
  }

  /** Fetches for the active lanes, and returns those that are to be written. */
  long fetch(Core core, Lanes into) {
    Lanes values = core.wave.vgpr(register).values();
    Value exec = core.wave.exec();
    long written = 0;
    undecided = 0;
    for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      int source = sourceOf.applyAsInt(lane);
      boolean there = source >= 0 && (fetchesInactive || Bits.test(exec.bits(), source));
      into.set(lane, there ? values.get(source, core.cell) : core.cell.set(0));
      if (there || (source != MASKED && missing == Missing.READS_ZERO)) {
        written |= 1L << lane;
      }
      if (source >= 0 && !fetchesInactive && Bits.test(exec.open(), source)) {
        undecided |= 1L << lane;
      }
    }
    return written;
  }

  /** Returns the lanes of the last fetch whose source's EXEC bit is open. */
  long undecided() {
    return undecided;
  }
}
