package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.NumberFormat;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.image.Channels;
import dev.gpudiff.cases.reference.image.Estimate;
import dev.gpudiff.cases.reference.image.Tolerances;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;

/**
 * Picks, for one run of an image instruction, among the results that a device may give. They count
 * as approximations, so the dispatch is run again with low and high ones.
 */
final class LooseResults {
  /**
   * A rerun goes past the end of a range by up to this much of it, a little more for some results
   * than for others, so that the errors of two results never cancel exactly.
   */
  private static final double OVERSHOOT = 0.125;

  /** A bound has room for that, and for coordinates that are themselves a float off. */
  private static final double BOUND = 1.25;

  private final Core core;
  private final Instruction instruction;
  private final FloatUnit unit;
  private boolean counted;

  LooseResults(Core core, Instruction instruction) {
    this.core = core;
    this.instruction = instruction;
    unit = FloatUnit.standard(instruction.flag(Field.D16) ? FloatFormat.F16 : FloatFormat.F32);
  }

  /** Returns this pass's bits for a component, narrowed either way if the instruction has d16. */
  long pick(Estimate value, NumberFormat number) {
    FloatFormat format = unit.format();
    long own = format == FloatFormat.F16 ? number.narrow(value.bits()) : value.bits();
    if (number.isInteger()) {
      return format == FloatFormat.F16
          ? core.either(Dispute.HALF_TEXEL, own, value.bits() & Bits.low(Short.SIZE))
          : own;
    }
    if (value.causes() != 0
        || format.isNan(own)
        || (value.isExact() && format.toDouble(own) == value.value())) {
      return own;
    }
    Rounding side = side(own);
    if (side == Rounding.NEAREST_EVEN) {
      long below = format.rank(own) - format.rank(reach(value, Rounding.DOWN, BOUND));
      long above = format.rank(reach(value, Rounding.UP, BOUND)) - format.rank(own);
      core.tolerances()
          .allow(instruction, own, new Tolerances.Spread(saturated(below), saturated(above)));
      return own;
    }
    long scrambled = (value.bits() + instruction.offset()) * 0x9e37_79b9_7f4a_7c15L;
    return reach(value, side, 1 + OVERSHOOT * Math.scalb((double) (scrambled >>> 40), -24));
  }

  /** Returns this pass's bits for a stored channel. */
  long pick(Channels.Stored channel) {
    if (channel.own() == channel.other()) {
      return channel.own();
    }
    return switch (side(channel.own())) {
      case DOWN -> Math.min(channel.own(), channel.other());
      case UP -> Math.max(channel.own(), channel.other());
      default -> channel.own();
    };
  }

  private long reach(Estimate value, Rounding side, double share) {
    double distance = side == Rounding.DOWN ? -value.below() : value.above();
    return unit.with(side).round(value.value() + distance * share);
  }

  private Rounding side(long bits) {
    if (!counted) {
      core.countApproximation();
      counted = true;
    }
    return core.bracket(bits);
  }

  private static int saturated(long steps) {
    return (int) Math.min(Integer.MAX_VALUE, steps);
  }
}
