package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.interpret.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/** Makes a launch into one of its neighbours. */
final class Mutator {
  /** Of the largest workgroup that every device takes. */
  private static final int WORKGROUP_BITS = 7;

  private final Random random;
  private final Numbers numbers;
  private final List<Knob> parameters;
  private final List<Knob> arrays;
  private final List<Knob> lengths;
  private final List<Knob> sizes;
  private final List<Knob> groups;

  /** Takes the ids of the constants that give the workgroup's size. */
  Mutator(Random random, Numbers numbers, List<Knob> knobs, List<Integer> axes) {
    sizes =
        axes.stream()
            .flatMap(
                id ->
                    knobs.stream()
                        .filter(
                            knob -> knob.source() == Knob.SPECIALIZATION && knob.offsets()[0] == id)
                        .limit(1))
            .toList();
    groups = knobs.stream().filter(knob -> knob.source() == Knob.GROUPS).toList();
    this.random = random;
    this.numbers = numbers;
    parameters = knobs.stream().filter(Knob::isParameter).toList();
    arrays = knobs.stream().filter(Knob::isArray).toList();
    lengths = knobs.stream().filter(knob -> knob.source() == Knob.LENGTH).toList();
  }

  /** Changes the draft of a launch that has been tried, perhaps towards another such launch. */
  void change(Draft draft, Candidate tried, Draft other, Supplier<Trace.Operands> aim) {
    if (tried.troubles() > 0 && random.nextInt(16) == 0) {
      lengths.forEach(knob -> Arrays.stream(knob.offsets()).forEach(draft::lengthen));
    }
    if (random.nextInt(12) == 0) {
      reshape(draft);
    }
    for (int left = 1 << random.nextInt(3); left > 0; left--) {
      int choice = random.nextInt(16);
      if (choice < 4 && !tried.compared().isEmpty()) {
        cross(draft, aim.get());
      } else if (parameters.isEmpty() || choice < 7 && !arrays.isEmpty()) {
        refill(draft);
      } else if (choice == 8) {
        parameters.stream()
            .filter(knob -> random.nextInt(3) == 0)
            .forEach(knob -> draft.set(knob, 0, other.get(knob)));
      } else if (choice == 7) {
        changeMany(draft);
      } else {
        changeOne(draft, numbers.pick(parameters));
      }
    }
  }

  /** A shader whose workgroup is specialized often works with only one size, a power of two. */
  private void reshape(Draft draft) {
    int bits =
        WORKGROUP_BITS
            - (random.nextBoolean() ? random.nextInt(3) : random.nextInt(WORKGROUP_BITS));
    boolean isLine = random.nextBoolean();
    for (Knob axis : sizes) {
      int own = isLine ? bits : random.nextInt(bits + 1);
      draft.set(axis, 0, 1L << own);
      bits -= own;
    }
    groups.forEach(axis -> draft.set(axis, 0, random.nextBoolean() ? 1 : 2 + random.nextInt(2)));
  }

  private void changeOne(Draft draft, Knob knob) {
    long one = draft.get(numbers.pick(parameters));
    long other = draft.get(numbers.pick(parameters));
    long own = draft.get(knob);
    draft.set(
        knob,
        0,
        switch (knob.type().isFloat() ? -1 : random.nextInt(10)) {
          case 0 -> one;
          case 1 -> one * other;
          case 2 -> own + (random.nextBoolean() ? 1 : -1);
          case 3 -> random.nextBoolean() ? own * 2 : own / 2;
          default -> numbers.parameter(knob.type());
        });
  }

  /** Sizes and strides that only work together seldom come about one by one. */
  private void changeMany(Draft draft) {
    int source = numbers.pick(parameters).source();
    int least = random.nextInt(3);
    int span = 1 << random.nextInt(4);
    boolean onlyZeros = random.nextInt(4) == 0;
    for (Knob knob : parameters) {
      if (knob.source() == source && (!onlyZeros || draft.get(knob) == 0)) {
        long value = least + random.nextInt(span);
        draft.set(knob, 0, knob.type().isFloat() ? knob.type().fromDouble(value / 2.0) : value);
      }
    }
  }

  private void refill(Draft draft) {
    Knob chosen = numbers.pick(arrays);
    boolean allAlike = random.nextBoolean();
    boolean everywhere = random.nextInt(4) == 0;
    int stride = random.nextInt(4) == 0 ? 2 + random.nextInt(15) : 1;
    IntToLongFunction filling = numbers.filling(chosen.type());
    for (Knob knob : arrays) {
      boolean isAlike =
          knob.type() == chosen.type() && (everywhere || knob.source() == chosen.source());
      if (knob.equals(chosen) || allAlike && isAlike) {
        for (int i = random.nextInt(stride); i < knob.offsets().length; i += stride) {
          draft.set(knob, i, filling.applyAsLong(i));
        }
      }
    }
  }

  /** Tries to bring one operand of a comparison to the other, or just past it. */
  private void cross(Draft draft, Trace.Operands operands) {
    boolean fromLeft = random.nextBoolean();
    long seen = fromLeft ? operands.left() : operands.right();
    long wanted = fromLeft ? operands.right() : operands.left();
    int nudge = random.nextInt(2) == 0 ? 0 : random.nextBoolean() ? 1 : -1;
    ToLongBiFunction<Knob, Long> bits =
        (knob, value) ->
            knob.type().isFloat()
                ? knob.type().fromDouble(Double.longBitsToDouble(value))
                : knob.type().truncate(value);
    List<Knob> alike =
        Stream.concat(parameters.stream(), arrays.stream())
            .filter(knob -> knob.type().isFloat() == operands.areFloats())
            .toList();
    List<Knob> holders =
        alike.stream()
            .filter(knob -> knob.isParameter() && draft.get(knob) == bits.applyAsLong(knob, seen))
            .toList();
    if (alike.isEmpty()) {
      return;
    }
    Knob knob = numbers.pick(holders.isEmpty() || random.nextInt(8) == 0 ? alike : holders);
    long value = bits.applyAsLong(knob, wanted) + nudge;
    if (knob.isParameter() && !operands.areFloats()) {
      value = draft.get(knob) + (wanted - seen) / numbers.slope() + nudge;
    }
    int stride = 1 + random.nextInt(4);
    for (int i = 0; i < knob.offsets().length; i += stride) {
      draft.set(knob, i, value);
    }
  }
}
