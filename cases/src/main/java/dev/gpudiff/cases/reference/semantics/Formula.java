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
    evaluate(core, core.sources, lanes, mask, into);
  }

  /** Does the same for three sources that lie anywhere. */
  void evaluate(Core core, Lanes[] sources, long lanes, long mask, Lanes into) {
    long shadowed =
        lanes & (sources[0].openLanes() | sources[1].openLanes() | sources[2].openLanes());
    core.countShadowed(Long.bitCount(shadowed));
    into.determine(-1);
    evaluateDetermined(core, sources, lanes & ~shadowed, mask, into);
    for (long rest = shadowed; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      core.enterLane(lane);
      for (int source = 0; source < sources.length; source++) {
        sources[source].get(lane, core.operands[source]);
      }
      into.set(lane, evaluate(core, mask, core.result));
    }
  }

  /** Neighbouring lanes often have the same sources, and then share one result. */
  private void evaluateDetermined(Core core, Lanes[] sources, long lanes, long mask, Lanes into) {
    Lanes first = sources[0];
    Lanes second = sources[1];
    Lanes third = sources[2];
    long a = 0;
    long b = 0;
    long c = 0;
    long result = 0;
    boolean reusable = false;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      if (!reusable || first.bits(lane) != a || second.bits(lane) != b || third.bits(lane) != c) {
        a = first.bits(lane);
        b = second.bits(lane);
        c = third.bits(lane);
        core.enterLane(lane);
        result = operation.apply(core, a, b, c) & mask;
        reusable = !core.askedForLane();
      }
      into.setBits(lane, result);
    }
  }
}
