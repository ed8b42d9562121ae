package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.RESULTS;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes masks, shifts and extracts by constants, which is where optimizers reason about bits. It
 * follows which bits a value can hold, so that no chain ends as a constant.
 */
final class BitFields {
  private static final int FEWEST_BITS = 4;
  private static final List<Integer> MASKS =
      List.of(0xff, 0xff00, 0xffff, 0xffff, 0xffffff, 0xff0000, 0xffff0000, 0xff000000);

  private record Value(Registers register, int possible) {}

  private final Draft draft;
  private final Dice dice;

  BitFields(Draft draft) {
    this.draft = draft;
    dice = draft.dice();
  }

  void write(Scope scope) {
    int first = dice.below(RESULTS.count());
    Registers source = draft.input();
    Registers value = chain(source, result(first), dice.between(1, 3));
    if (dice.percent(60)) {
      Registers other = chain(dice.percent(50) ? source : draft.input(), result(first + 1), 1);
      Registers joined = result(first + 2);
      String join =
          dice.pick(
              "v_or_b32",
              "v_or_b32",
              "v_mul_lo_u16",
              "v_pk_mul_lo_u16",
              "v_mul_u32_u24",
              "v_add_nc_u16");
      if (join.endsWith("u16")) {
        draft.add("v_mov_b32", joined, 0);
      }
      draft.add(join, joined, value, other);
      value = join.equals("v_or_b32") ? chain(joined, joined, dice.below(2)) : joined;
    }
    draft.fold(value, scope);
  }

  private Registers result(int index) {
    return draft.defined(RESULTS.at(index % RESULTS.count()));
  }

  private Registers chain(Registers source, Registers result, int steps) {
    int count = dice.percent(50) ? 8 * dice.between(1, 3) : dice.between(1, 27);
    Value value = new Value(source, -1);
    for (int left = steps; left > 0; ) {
      Optional<Value> next = step(value, result, dice.percent(70) ? count : dice.between(1, 27));
      left -= next.isPresent() ? 1 : 0;
      value = next.orElse(value);
    }
    return value.register();
  }

  private Optional<Value> step(Value value, Registers result, int count) {
    Registers source = value.register();
    int possible = value.possible();
    int mask = dice.percent(70) ? dice.pick(MASKS) : dice.edgeDword();
    int offset = dice.percent(50) ? 0 : count;
    int width = dice.percent(50) ? 8 * dice.between(1, 3) : dice.between(FEWEST_BITS, 31);
    return switch (dice.below(7)) {
      case 0, 1, 2 -> add(possible & mask, "v_and_b32", result, Dice.hex(mask), source);
      case 3 -> add(possible << count, "v_lshlrev_b32", result, count, source);
      case 4 ->
          add(
              possible >>> count,
              dice.pick("v_lshrrev_b32", "v_lshrrev_b32", "v_ashrrev_i32"),
              result,
              count,
              source);
      default ->
          add(
              possible >>> offset & ~(-1 << width),
              dice.pick("v_bfe_u32", "v_bfe_u32", "v_bfe_i32"),
              result,
              source,
              offset,
              width);
    };
  }

  private Optional<Value> add(int possible, String mnemonic, Registers result, Object... sources) {
    if (Integer.bitCount(possible) < FEWEST_BITS) {
      return Optional.empty();
    }
    draft.add(mnemonic, Stream.concat(Stream.of(result), Stream.of(sources)).toArray());
    return Optional.of(new Value(result, possible));
  }
}
