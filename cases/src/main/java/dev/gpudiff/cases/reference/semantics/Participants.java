package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import java.util.function.Consumer;

/** Who makes a memory instruction's accesses. */
enum Participants {
  /** Every active lane. */
  LANES,
  /** The wave as one, counted as lane 0. */
  WAVE;

  static Participants of(Instruction instruction) {
    return instruction.opcode().format() == Format.SMEM ? WAVE : LANES;
  }

  long lanes(Core core) {
    return this == WAVE ? 1 : core.lanes();
  }

  /**
   * Visits each lane that stores. Those whose EXEC bit is open come last, so that no other lane's
   * store hides what theirs may leave.
   */
  void forEachStoring(Core core, Consumer<Element> store) {
    long lanes = lanes(core);
    long doubtful = lanes & core.wave.exec().open();
    for (long batch : new long[] {lanes & ~doubtful, doubtful}) {
      for (long rest = batch; rest != 0; rest &= rest - 1) {
        store.accept(start(core, rest, core.element));
      }
    }
  }

  /** Starts an element on the first of some lanes, and returns it. */
  Element start(Core core, long lanes, Element element) {
    int lane = Bits.first(lanes);
    Value exec = core.wave.exec();
    boolean active = this == WAVE || Bits.test(exec.bits(), lane);
    int doubt = this == LANES && Bits.test(exec.open(), lane) ? exec.causes() : 0;
    element.by(lane, active && core.flow.isActual(), doubt | core.flow.doubt());
    return element;
  }
}
