package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.memory.Hindsight;
import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.memory.Stored;
import dev.gpudiff.cases.reference.semantics.Bracketing;
import dev.gpudiff.cases.reference.semantics.InstructionSet;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * What changes when the approximations give other floats than the nearest. A byte on which all
 * tried choices agree is determined, as the quotient of an integer division is.
 */
final class Variation {

  private final Pass main;
  private final Pages<byte[]> causes = new Pages<>(base -> new byte[Pages.SIZE]);
  private final Set<Long> unbounded = new HashSet<>();
  private final Set<Long> unlisted = new HashSet<>();
  private final List<Hindsight> blurs = new ArrayList<>();
  private boolean faultsVary;

  /** Every rerun asks for the same ones again, and so does whoever reads the outcome. */
  private final Map<Long, Optional<BoundedFloat>> ownResults = new ConcurrentHashMap<>();

  /** An approximation's own result, and how many floats below and above it are as right. */
  record BoundedFloat(Range range, int below, int above) {}

  private Variation(Pass main) {
    this.main = main;
  }

  /** Reruns a dispatch with other choices, if it ran any approximation. */
  static Variation of(Pass main) {
    Variation variation = new Variation(main);
    try {
      Reruns.of(main, choices(main), variation::add);
    } catch (Budget.Exhausted | UnsupportedInstruction | DecodeException e) {
      main.hindsight.blurEverything(Causes.APPROXIMATE);
    }
    return variation;
  }

  boolean faultsVary() {
    return faultsVary;
  }

  /** Returns false only if nothing varies in the page around an address. */
  boolean mayVary(long address) {
    return !blurs.isEmpty() || causes.find(address) != null;
  }

  /** Returns why a byte that the main pass may have left determined is open, or 0. */
  int causes(long address) {
    byte[] page = causes.find(address);
    int found = page == null ? 0 : page[Pages.offset(address)];
    for (Hindsight blur : blurs) {
      found |= blur.blurAt(address) == 0 ? 0 : Causes.APPROXIMATE;
    }
    return found;
  }

  /** Returns the float over a byte, if an approximation stored it and it only varied that far. */
  Optional<BoundedFloat> boundedFloat(long address) {
    boolean blurred = blurs.stream().anyMatch(blur -> blur.blurAt(address) != 0);
    return ownResult(address).filter(own -> !blurred && !unbounded.contains(own.range().start()));
  }

  /** Returns what the element over a byte may hold, if only an image store's rounding varies. */
  Optional<Rivals.Permitted> roundedTexel(long address) {
    return main.element(address)
        .filter(stored -> !unlisted.contains(stored.start()))
        .filter(stored -> blurs.stream().allMatch(blur -> blur.blurAt(address) == 0))
        .map(stored -> new Rivals.Permitted(stored, roundings(stored), Set.of()))
        .filter(permitted -> !permitted.values().isEmpty());
  }

  /** Returns the values that an image store may have left in a whole element, or none. */
  private List<Long> roundings(Range element) {
    Stored store = main.memory.lastStore(element.start()).orElseThrow();
    Instruction instruction = store.transaction().instruction();
    boolean whole =
        instruction.opcode().format() == Format.MIMG
            && LongStream.range(element.start(), element.start() + element.size())
                .allMatch(
                    at ->
                        main.memory.causes(at) == 0
                            && main.memory.lastStore(at).equals(Optional.of(store)));
    return whole
        ? main.core
            .tolerances()
            .choices(instruction, main.memory.read(element.start(), (int) element.size()))
        : List.of();
  }

  /**
   * Returns all low, all high, and mixes in opposite pairs. The first mixes alternate, so that two
   * approximations close together, or in neighbouring lanes, meet in all four combinations.
   */
  private static List<Bracketing> choices(Pass main) {
    long count = main.core.approximations();
    if (count == 0) {
      return List.of();
    }
    long waves = (long) main.launch.groups().volume() * main.launch.program().wavesPerGroup();
    List<LongUnaryOperator> patterns = new ArrayList<>(List.of(place -> 0, place -> place));
    if (count > 2 * waves) {
      patterns.add(place -> place >> 1);
      patterns.add(place -> Long.bitCount(place * 0x9e37_79b9_7f4a_7c15L));
    }
    List<Bracketing> choices = new ArrayList<>();
    for (LongUnaryOperator pattern : patterns) {
      for (int side : new int[] {0, 1}) {
        choices.add(
            place -> (pattern.applyAsLong(place) & 1) == side ? Rounding.DOWN : Rounding.UP);
      }
    }
    return choices;
  }

  private void add(Pass other) {
    faultsVary |=
        !other.faultsAreDetermined() || other.memory.faults().bits() != main.memory.faults().bits();
    if (other.hindsight.hasBlur()) {
      blurs.add(other.hindsight);
    }
    main.differences(other).forEach(at -> compare(other, at));
  }

  private void compare(Pass other, long address) {
    int otherCauses = other.memory.causes(address);
    if (main.memory.causes(address) != 0
        || (otherCauses == 0 && main.memory.read(address, 1) == other.memory.read(address, 1))) {
      return;
    }
    Optional<BoundedFloat> result = ownResult(address);
    if (result.isPresent() && (otherCauses != 0 || !isClose(other, result.get()))) {
      unbounded.add(result.get().range().start());
    }
    main.element(address)
        .filter(
            stored ->
                otherCauses != 0
                    || !roundings(stored)
                        .contains(other.memory.read(stored.start(), (int) stored.size())))
        .ifPresent(stored -> unlisted.add(stored.start()));
    Range element =
        result
            .map(BoundedFloat::range)
            .or(() -> main.element(address))
            .or(() -> other.element(address))
            .orElse(new Range(address, 1));
    for (long at = element.start(); element.contains(at); at++) {
      causes.at(at)[Pages.offset(at)] = Causes.APPROXIMATE;
    }
  }

  private boolean isClose(Pass other, BoundedFloat own) {
    Range range = own.range();
    FloatFormat format = FloatFormat.valueOf("F" + Byte.SIZE * range.size());
    long a = main.memory.read(range.start(), (int) range.size());
    long b = other.memory.read(range.start(), (int) range.size());
    long steps = format.rank(b) - format.rank(a);
    return !format.isNan(a) && !format.isNan(b) && steps >= -own.below() && steps <= own.above();
  }

  /** Returns the float over a byte, if it was stored whole, straight from an approximation. */
  private Optional<BoundedFloat> ownResult(long address) {
    return ownResults.computeIfAbsent(address, this::findOwnResult);
  }

  private Optional<BoundedFloat> findOwnResult(long address) {
    Optional<Stored> found = main.memory.lastStore(address);
    if (found.isEmpty() || found.get().producer() == Wave.NO_PRODUCER) {
      return Optional.empty();
    }
    Stored store = found.get();
    Instruction producer = main.steps.instruction(store.producer());
    int ulp = InstructionSet.ulp(producer.opcode());
    boolean image = producer.opcode().format() == Format.MIMG;
    if ((ulp == 0 && !image)
        || !(producer.operand(Role.DST) instanceof Operand.Vgpr result)
        || !isVerbatim(store)) {
      return Optional.empty();
    }
    Range range =
        switch (image && producer.flag(Field.D16)
            ? OperandType.F16
            : producer.opcode().type(Role.DST)) {
          case F16 -> new Range(address - (address - store.address()) % 2, 2);
          case F64 -> new Range(store.address() - 4L * (store.register() - result.index()), 8);
          default -> new Range(store.address(), 4);
        };
    boolean whole =
        LongStream.range(range.start(), range.start() + range.size())
            .allMatch(
                at ->
                    main.memory.causes(at) == 0
                        && main.memory
                            .lastStore(at)
                            .filter(part -> part.producer() == store.producer())
                            .filter(part -> part.lane() == store.lane())
                            .isPresent());
    if (!whole || store.size() < Math.min(Integer.BYTES, range.size())) {
      return Optional.empty();
    }
    return image
        ? main.core
            .tolerances()
            .spread(producer, main.memory.read(range.start(), (int) range.size()))
            .map(spread -> new BoundedFloat(range, spread.below(), spread.above()))
        : Optional.of(new BoundedFloat(range, ulp, ulp));
  }

  private static boolean isVerbatim(Stored store) {
    Opcode opcode = store.transaction().instruction().opcode();
    return !opcode.has(Trait.ATOMIC) && !opcode.mnemonic().contains("format");
  }
}
