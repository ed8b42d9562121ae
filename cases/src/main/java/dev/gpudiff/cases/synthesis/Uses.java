package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.stream.Stream;

/** Learns from an instruction what the made-up dwords in its operands should have been. */
final class Uses {
  private static final int DESCRIPTOR_WORDS = 4;

  /** The room in a record for an offset that is computed at run time. */
  private static final int OFFSET_ROOM = 64;

  private static final int ONE_F16 = 0x3c00;
  private static final int ONE_F32 = 0x3f80_0000;
  private static final int ONE_F64_HIGH = 0x3ff0_0000;

  private final Contents contents;
  private final Planter planter;

  Uses(Contents contents, Planter planter) {
    this.contents = contents;
    this.planter = planter;
  }

  /** Returns whether a pointer or a descriptor was planted, so that the run must start again. */
  boolean plantAddress(Instruction instruction, Origins origins) {
    return switch (instruction.opcode().format()) {
      case SMEM, MUBUF, MTBUF ->
          plantDescriptor(instruction, origins)
              || plantPointer(origins.of(instruction, Role.BASE, 1));
      case GLOBAL, FLAT ->
          plantPointer(
              origins.of(instruction, instruction.has(Role.BASE) ? Role.BASE : Role.ADDR, 1));
      case MIMG ->
          ImageInstruction.isModelled(instruction.opcode()) && plantImage(instruction, origins);
      default -> false;
    };
  }

  /** Small integers are denormal as floats, and two of them make a huge 64-bit count. */
  void suggestValues(Instruction instruction, Origins origins) {
    for (Role role : List.of(Role.SRC0, Role.SRC1, Role.SRC2)) {
      if (!instruction.has(role)) {
        continue;
      }
      switch (instruction.opcode().type(role)) {
        case F32 -> suggest(origins.of(instruction, role, 0), noise -> near(ONE_F32, 23, noise));
        case F16, PK_F16 -> suggest(origins.of(instruction, role, 0), Uses::halves);
        case F64 -> {
          suggest(origins.of(instruction, role, 0), noise -> (int) noise);
          suggest(origins.of(instruction, role, 1), noise -> near(ONE_F64_HIGH, 20, noise));
        }
        case B64, I64 -> {
          if (instruction.mnemonic().contains("_cmp")) {
            suggest(origins.of(instruction, role, 1), noise -> 0);
          }
        }
        default -> {}
      }
    }
  }

  /** Returns what a comparison holds loaded dwords against, where that is one number. */
  static List<Hint> hints(Instruction comparison, Origins origins, Wave wave) {
    List<Hint> hints = new ArrayList<>();
    for (Role role : List.of(Role.SRC0, Role.SRC1)) {
      List<Long> places = placesOf(origins.of(comparison, role, 0));
      Operand other = comparison.operands().get(role == Role.SRC0 ? Role.SRC1 : Role.SRC0);
      if (places.isEmpty()) {
        continue;
      }
      if (other instanceof Operand.Constant constant) {
        hints.add(new Hint(places, (int) constant.bits()));
      } else if (other instanceof Operand.Sgpr sgpr && sgpr.index() < ScalarRegisters.NUMBERED) {
        hints.add(new Hint(places, wave.sgprs().bits(sgpr.index())));
      } else if (comparison.opcode().format() == Format.SOPK) {
        int immediate = comparison.field(Field.SIMM16);
        hints.add(
            new Hint(
                places,
                comparison.mnemonic().endsWith("_i32") ? (short) immediate : immediate & 0xffff));
      }
    }
    return hints;
  }

  /** A descriptor whose last word was not loaded is being built around a pointer. */
  private boolean plantDescriptor(Instruction instruction, Origins origins) {
    int last = DESCRIPTOR_WORDS - 1;
    for (Origin origin : origins.of(instruction, Role.BASE, last)) {
      if (origin instanceof Origin.Loaded loaded) {
        return planter.descriptors(loaded.load().places(loaded.word() - last), shape(instruction));
      }
    }
    return false;
  }

  private boolean plantImage(Instruction instruction, Origins origins) {
    ImageInstruction form;
    try {
      form = new ImageInstruction(instruction);
    } catch (DescriptorException e) {
      return false; // The reference is about to refuse it by name.
    }
    return planter.images(placesOf(origins.of(instruction, Role.BASE, 0)), form)
        || planter.samplers(placesOf(origins.of(instruction, Role.SAMPLER, 0)), form);
  }

  private static List<Long> placesOf(List<Origin> origins) {
    return origins.stream()
        .flatMap(
            origin ->
                origin instanceof Origin.Loaded loaded ? loaded.places().stream() : Stream.empty())
        .toList();
  }

  /** Of a sum only one term may be a pointer, and the others are offsets. */
  private boolean plantPointer(List<Origin> highDword) {
    boolean hasPointer =
        highDword.stream()
            .anyMatch(
                origin ->
                    !(origin instanceof Origin.Loaded loaded)
                        || loaded.places().stream().noneMatch(contents::isFree));
    if (hasPointer) {
      suggest(highDword, noise -> 0);
      return false;
    }
    return !highDword.isEmpty()
        && highDword.get(0) instanceof Origin.Loaded first
        && planter.pointers(first.load().places(first.word() - 1));
  }

  private void suggest(List<Origin> origins, LongToIntFunction fromNoise) {
    for (Origin origin : origins) {
      if (origin instanceof Origin.Loaded loaded && loaded.load().isFirstUse(loaded.word())) {
        loaded.places().forEach(place -> contents.suggest(place, fromNoise));
      }
    }
  }

  private static Planter.Shape shape(Instruction instruction) {
    String mnemonic = instruction.mnemonic();
    int components =
        mnemonic.contains("_format_") ? mnemonic.length() - mnemonic.lastIndexOf('_') - 1 : 1;
    if (!instruction.flag(Field.IDXEN)) {
      return new Planter.Shape(0, components);
    }
    int words =
        Math.max(Origins.width(instruction, Role.DST), Origins.width(instruction, Role.DATA));
    int end =
        instruction.field(Field.OFFSET)
            + Integer.BYTES * Math.max(words, components)
            + (instruction.flag(Field.OFFEN) ? OFFSET_ROOM : 0);
    return new Planter.Shape(end + Integer.BYTES - 1 & -Integer.BYTES, components);
  }

  private static int halves(long noise) {
    return near(ONE_F16, 10, noise) & 0xffff | near(ONE_F16, 10, noise >>> Integer.SIZE) << 16;
  }

  /** Returns the top bits of a float from 1/16 to 16, which one time in four is negative. */
  private static int near(int one, int fractionBits, long noise) {
    int magnitude = one - (4 << fractionBits) + ((int) noise & (8 << fractionBits) - 1);
    return (noise >>> 30 & 3) == 0 ? magnitude | Integer.highestOneBit(one) << 2 : magnitude;
  }
}
