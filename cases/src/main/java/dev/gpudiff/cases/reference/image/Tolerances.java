package dev.gpudiff.cases.reference.image;

import dev.gpudiff.isa.Instruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What else the loose results of one pass may have been, by instruction and by the result's bits.
 */
public final class Tolerances {
  /** So many floats below and above a result. */
  public record Spread(int below, int above) {}

  private record Result(int offset, long bits) {}

  private final Map<Result, Spread> spreads = new HashMap<>();
  private final Map<Result, List<Long>> choices = new HashMap<>();

  /** Notes a float that a load or a sample returned. */
  public void allow(Instruction instruction, long bits, Spread spread) {
    spreads.merge(
        new Result(instruction.offset(), bits),
        spread,
        (a, b) -> new Spread(Math.max(a.below, b.below), Math.max(a.above, b.above)));
  }

  /** Notes the values that a store may leave in an element, the reference's own first. */
  public void allow(Instruction instruction, List<Long> values) {
    choices.merge(
        new Result(instruction.offset(), values.get(0)),
        values,
        (a, b) -> Stream.concat(a.stream(), b.stream()).distinct().toList());
  }

  public Optional<Spread> spread(Instruction instruction, long bits) {
    return Optional.ofNullable(spreads.get(new Result(instruction.offset(), bits)));
  }

  /** Returns the values that a store may have left in place of these bits; none if it was exact. */
  public List<Long> choices(Instruction instruction, long bits) {
    return choices.getOrDefault(new Result(instruction.offset(), bits), List.of());
  }
}
