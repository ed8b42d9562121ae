package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.Arithmetic;
import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.OperandType;
import java.util.Objects;

/** {@code omod} and {@code clamp}. */
final class OutputModifiers {
  private static final int[] OMOD_EXPONENTS = {0, 1, 2, -1};

  private OutputModifiers() {}

  /** Returns a rule's result as an instruction modifies it. */
  static Formula apply(Instruction instruction, Rule rule, OperandType type) {
    Formula plain = Objects.requireNonNull(rule.result);
    boolean clamp = instruction.flag(Field.CLAMP) && !rule.has(Rule.Property.IGNORES_CLAMP);
    if (!type.isFloat()) {
      return clamp && rule.clamped != null ? rule.clamped : plain;
    }
    if (type == OperandType.PK_F16) {
      return clamp ? new Formula(clampedHalves(plain.operation()), plain.spread()) : plain;
    }
    FloatFormat format = FloatFormat.valueOf(type.name());
    int exponent = OMOD_EXPONENTS[instruction.field(Field.OMOD)];
    Operation scaled =
        exponent == 0 ? plain.operation() : scaled(plain.operation(), rule, format, exponent);
    if (clamp) {
      return new Formula(
          (core, a, b, c) -> core.mode().clamp(format, scaled.apply(core, a, b, c)),
          Spread.EVERYWHERE);
    }
    return exponent == 0 ? plain : new Formula(scaled, Spread.EVERYWHERE);
  }

  private static Operation scaled(
      Operation operation, Rule rule, FloatFormat format, int exponent) {
    boolean always = rule.has(Rule.Property.ALWAYS_SCALES);
    boolean disputed = rule.has(Rule.Property.MAY_ALWAYS_SCALE);
    // The unit that approximates has no rounding modes: its overflow is always infinite.
    boolean nearest = always && rule.approximation != null;
    return (core, a, b, c) -> {
      FloatUnit unit = core.unit(format);
      long result = operation.apply(core, a, b, c);
      if (unit.ieee()
          || (unit.keepsDenormalResults()
              && !always
              && !(disputed && core.takesRival(Dispute.MAD_OMOD)))) {
        return result;
      }
      FloatUnit scaling = (nearest ? unit.with(Rounding.NEAREST_EVEN) : unit).flushing();
      return format.isZero(scaling.input(result)) ? 0 : Arithmetic.ldexp(scaling, result, exponent);
    };
  }

  private static Operation clampedHalves(Operation operation) {
    return (core, a, b, c) -> {
      long pair = operation.apply(core, a, b, c);
      return core.mode().clamp(FloatFormat.F16, pair & 0xffff)
          | core.mode().clamp(FloatFormat.F16, pair >>> Source.HALF) << Source.HALF;
    };
  }
}
