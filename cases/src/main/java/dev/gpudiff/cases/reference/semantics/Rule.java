package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.Approximation;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Variant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An ALU opcode: a result, a flag (SCC, a carry or a compare's bit), or both. A family sets a rule
 * up as it defines it, and nothing changes it afterwards.
 */
final class Rule implements Semantics {
  /** Where a scalar instruction's operand comes from. */
  enum Input {
    SRC0,
    SRC1,
    /** The destination, before it is written. */
    DST,
    SCC,
    SIGNED_IMMEDIATE,
    UNSIGNED_IMMEDIATE
  }

  /** What else sets an opcode apart. */
  enum Property {
    /** SCC says whether the result is not zero. */
    TESTS_RESULT,

    /** With one register as both sources, the result does not depend on it. */
    CANCELS,
    /** The result has no bit that the first source lacks. */
    WITHIN_FIRST,
    /** The result has no bit that the second source lacks. */
    WITHIN_SECOND,
    /** It flushes denormals in every mode, so {@code omod} only needs IEEE off. */
    ALWAYS_SCALES,
    /** As {@link #ALWAYS_SCALES} on the rival reading of {@link Dispute#MAD_OMOD}. */
    MAY_ALWAYS_SCALE,
    IGNORES_CLAMP
  }

  @Nullable Formula result;
  @Nullable Formula flag;

  /** The result under integer {@code clamp}. */
  @Nullable Formula clamped;

  /** The function that the result only comes close to. */
  @Nullable Approximation approximation;

  List<Input> inputs = List.of(Input.SRC0, Input.SRC1);
  private final Set<Property> properties = new HashSet<>();

  /** Sets the result, which any open source opens altogether. */
  Rule yields(Operation operation) {
    result = new Formula(operation, Spread.EVERYWHERE);
    return this;
  }

  /** Says more exactly which bits of the result open sources reach. */
  Rule spreads(Spread spread) {
    result = new Formula(Objects.requireNonNull(result).operation(), spread);
    return this;
  }

  Rule flags(Spread spread, Operation operation) {
    flag = new Formula(operation, spread);
    return this;
  }

  Rule clampsTo(Operation operation) {
    clamped = new Formula(operation, Spread.EVERYWHERE);
    return this;
  }

  /** Says that the operation gives the exact result, which {@code clamp} holds within a type. */
  Rule saturates(IntegerType type) {
    Operation exact = Objects.requireNonNull(result).operation();
    return clampsTo((core, a, b, c) -> type.saturate(exact.apply(core, a, b, c)));
  }

  Rule approximates(Approximation function) {
    approximation = function;
    return this;
  }

  Rule from(Input... newInputs) {
    inputs = List.of(newInputs);
    return this;
  }

  Rule with(Property... more) {
    properties.addAll(List.of(more));
    return this;
  }

  boolean has(Property property) {
    return properties.contains(property);
  }

  /** Returns whether an instruction gives this rule the same register twice, to no effect. */
  boolean cancelsIn(Instruction instruction) {
    return has(Property.CANCELS)
        && (instruction.variant() == Variant.PLAIN || instruction.variant() == Variant.E64)
        && instruction.operand(Role.SRC0).equals(instruction.operand(Role.SRC1));
  }

  @Override
  public Action bind(Instruction instruction) {
    if (instruction.mnemonic().startsWith("s_")) {
      return new ScalarAlu(instruction, this);
    }
    return instruction.mnemonic().startsWith("v_pk_")
        ? new PackedAlu(instruction, this)
        : new VectorAlu(instruction, this);
  }
}
