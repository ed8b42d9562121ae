package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;

/** An operation, and how open bits pass through it. */
record Formula(Operation operation, Spread spread) {
  /** Applies it to the core's operands, keeping the bits of a mask. */
  Value evaluate(Core core, long mask, Value into) {
    Value a = core.operands[0];
    Value b = core.operands[1];
    Value c = core.operands[2];
    int causes = a.causes() | b.causes() | c.causes();
    long open = causes == 0 ? 0 : spread.reach(operation, core, a, b, c);
    return into.set(
        operation.apply(core, a.bits(), b.bits(), c.bits()) & mask, open & mask, causes);
  }

  /** Applies it to some lanes of the core's sources, keeping the bits of a mask. */
  void evaluate(Core core, long lanes, long mask, Lanes into) {
    Lanes a = core.sources[0];
    Lanes b = core.sources[1];
    Lanes c = core.sources[2];
    long shadowed = lanes & (a.openLanes() | b.openLanes() | c.openLanes());
    core.countShadowed(Long.bitCount(shadowed));
    into.determine(-1);
    for (long rest = lanes & ~shadowed; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      core.lane = lane;
      into.setBits(lane, operation.apply(core, a.bits(lane), b.bits(lane), c.bits(lane)) & mask);
    }
    for (long rest = shadowed; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      core.lane = lane;
      for (int source = 0; source < core.sources.length; source++) {
        core.sources[source].get(lane, core.operands[source]);
      }
      into.set(lane, evaluate(core, mask, core.result));
    }
  }
}
