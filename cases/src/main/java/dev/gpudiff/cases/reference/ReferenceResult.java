package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Instruction;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the reference made of a case. */
public sealed interface ReferenceResult {
  /** The program reached something that the reference does not model; the reason names it. */
  record Unsupported(String reason) implements ReferenceResult {}

  /** The program did not end within the step budget. */
  record Endless(long steps) implements ReferenceResult {}

  /** The program ended. Indexes are into the guest memory's bytes. */
  non-sealed interface Finished extends ReferenceResult {
    /** Returns guest memory after the run; not to be changed. */
    byte[] bytes();

    /** Returns the fault bits: 1 if a load touched unmapped memory, 2 if a store or atomic did. */
    int faults();

    /** Returns whether the fault bits are the same on every correct machine. */
    boolean faultsDetermined();

    /** Returns the first access that faulted. */
    Optional<Access> firstFault();

    /** Returns why a byte may differ between correct machines, or nothing if it is determined. */
    Optional<Openness> openness(int index);

    /** Returns the last store to a byte, or nothing if it was never written. */
    Optional<Access> lastStore(int index);

    /** Returns how many bytes outside scratch were written. */
    int writtenBytes();

    /** Returns how many bytes outside scratch are open. */
    int openBytes();

    /** Returns the disputes on whose reading some byte hangs. */
    Set<Dispute> disputes();

    /** Returns the first read of a register before the wait for its load. It opens no byte. */
    Optional<EarlyRead> earlyRead();

    /** Returns the instructions that ran, each once, by offset. */
    List<Instruction> executed();

    /** Returns how many instructions ran, summed over all waves. */
    long steps();
  }

  /**
   * One lane's part in a memory instruction.
   *
   * @param group the workgroup's id
   * @param wave the wave's index in the workgroup
   * @param producer the instruction that last wrote the register being stored, looking through
   *     moves from scalar registers and selects between two constants
   */
  record Access(
      Instruction instruction, Dim3 group, int wave, int lane, Optional<Instruction> producer) {}

  /**
   * Why a byte is open.
   *
   * @param bound present when the byte is part of an approximation's own result
   * @param permitted present when the byte is part of an element that only disputes, or the
   *     rounding of an image store, leave open
   */
  record Openness(Reason reason, Optional<Bound> bound, Optional<Permitted> permitted) {}

  /** A fault in the case: an instruction reads what a load may not have delivered yet. */
  record EarlyRead(Instruction reader, Instruction load) {
    /** Says so by offsets alone, which gives nothing of a private program away. */
    public String note() {
      return "the instruction at 0x%x reads a register before an s_waitcnt for the load at 0x%x"
          .formatted(reader.offset(), load.offset());
    }
  }

  /** A cause of open bytes. */
  enum Reason {
    APPROXIMATE,
    RACY,
    ATOMIC_ORDER,
    UNINITIALISED,
    CLOCK,
    DISPUTED
  }

  /**
   * A float that must lie within so many floats below and above the reference's.
   *
   * @param index where the float starts
   * @param size 2, 4 or 8 bytes
   */
  record Bound(int index, int size, int below, int above) {
    /** A bound that reaches equally far both ways. */
    public Bound(int index, int size, int ulp) {
      this(index, size, ulp, ulp);
    }

    /** Returns how far it reaches on its wider side. */
    public int ulp() {
      return Math.max(below, above);
    }
  }

  /**
   * An element that must hold one of a few values; any other is wrong.
   *
   * @param index where the element starts
   * @param size at most 8 bytes
   * @param values little-endian, the reference's own first
   * @param disputes the rules that the values hang on
   */
  record Permitted(int index, int size, List<Long> values, Set<Dispute> disputes) {}
}
