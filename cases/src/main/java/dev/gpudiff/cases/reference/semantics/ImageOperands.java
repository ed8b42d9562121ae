package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.NumberFormat;
import dev.gpudiff.cases.reference.image.Channels;
import dev.gpudiff.cases.reference.image.Estimate;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageInstruction.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an image instruction reads from its registers, and how its results get there; reusable. */
final class ImageOperands {
  /** One lane's x, y, z and w. */
  @FunctionalInterface
  interface Result {
    Estimate[] of(int lane, ImageDescriptor view);
  }

  final ImageInstruction form;
  final Instruction instruction;

  /** Absent if the descriptor is null or open. */
  @Nullable ImageDescriptor view;

  /** Why a descriptor is open, or 0. */
  int descriptorCauses;

  private final Map<Integer, Lanes> registers = new HashMap<>();

  ImageOperands(Instruction instruction) {
    this.instruction = instruction;
    form = new ImageInstruction(instruction);
  }

  /** Reads the image's descriptor and the address. */
  void prepare(Core core) {
    descriptorCauses = 0;
    int[] words =
        form.hasShortDescriptor()
            ? ImageDescriptor.lengthened(descriptor(core, Role.BASE, ImageDescriptor.SHORT_DWORDS))
            : descriptor(core, Role.BASE, ImageDescriptor.DWORDS_READ);
    ImageDescriptor found =
        descriptorCauses != 0 ? null : ImageDescriptor.decode(words).orElse(null);
    view = found;
    if (found != null) {
      form.check(found);
      if (form.kind() != Kind.RESINFO && !core.flow.port().holds(range(found))) {
        throw DescriptorException.oversized(found.image());
      }
    }
    for (Argument argument : Argument.values()) {
      for (Slot slot : form.slots(argument)) {
        Lanes lanes =
            registers.computeIfAbsent(slot.register(), key -> new Lanes(core.wave.size()));
        core.wave.vgpr(slot.register()).read(core.lanes(), lanes);
      }
    }
  }

  /** Returns a descriptor's dwords, and notes whether they are open. */
  int[] descriptor(Core core, Role role, int dwords) {
    int first = Operands.index(instruction.operand(role));
    int[] words = new int[dwords];
    for (int word = 0; word < dwords; word++) {
      words[word] = core.wave.sgprs().bits(first + word);
      descriptorCauses |= core.wave.sgprs().causes(first + word);
    }
    return words;
  }

  static Range range(ImageDescriptor view) {
    return new Range(view.image().address(), view.image().bytes());
  }

  /** Returns a value of the address, zero-extended; 0 if the instruction has none. */
  long integer(Argument argument, int index, int lane) {
    List<Slot> slots = form.slots(argument);
    return index < slots.size() ? field(slots.get(index), lanes(slots.get(index)).bits(lane)) : 0;
  }

  /** Returns a value of the address as a number; 0 if the instruction has none. */
  double real(Argument argument, int index, int lane) {
    List<Slot> slots = form.slots(argument);
    return index < slots.size() ? real(slots.get(index), lanes(slots.get(index)).bits(lane)) : 0;
  }

  static double real(Slot slot, long register) {
    return (slot.bits() == Short.SIZE ? FloatFormat.F16 : FloatFormat.F32)
        .toDouble(field(slot, register));
  }

  static long field(Slot slot, long register) {
    return register >>> slot.shift() & Bits.low(slot.bits());
  }

  /** Returns why a lane's address, or a descriptor, is open, or 0. */
  int causes(int lane) {
    int causes = descriptorCauses;
    for (Argument argument : Argument.values()) {
      for (Slot slot : form.slots(argument)) {
        causes |= field(slot, lanes(slot).open(lane)) == 0 ? 0 : lanes(slot).causes(lane);
      }
    }
    return causes;
  }

  /** Returns what the selects make of a texel's channels. One that the format lacks is open. */
  static Estimate[] selected(ImageDescriptor view, Estimate[] channels) {
    Estimate one = Estimate.exact(Channels.numberOf(view.image().format()).one());
    return view.selects().stream()
        .map(
            select -> {
              int place = select - ImageDescriptor.X;
              if (place < 0) {
                return select == ImageDescriptor.ONE ? one : Estimate.ZERO;
              }
              return place < channels.length ? channels[place] : Estimate.open(Causes.DISPUTED);
            })
        .toArray(Estimate[]::new);
  }

  /** Writes each active lane's result; a null descriptor gives zeros. */
  void deliver(Core core, Result result) {
    ImageDescriptor known = view;
    List<Integer> components = form.kind() == Kind.GATHER ? List.of(0, 1, 2, 3) : form.components();
    LooseResults loose = new LooseResults(core, instruction);
    NumberFormat number =
        known == null ? NumberFormat.UINT : Channels.numberOf(known.image().format());
    for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      Estimate[] values = known == null ? null : result.of(lane, known);
      int causes = causes(lane);
      for (int index = 0; index < components.size(); index++) {
        Estimate value = values == null ? Estimate.ZERO : values[components.get(index)];
        core.data[index].set(lane, loose.pick(value, number), Bits.DWORD, value.causes() | causes);
      }
    }
    Delivery delivery = new Delivery(instruction);
    boolean halves = instruction.flag(Field.D16);
    for (int index = 0; index < components.size(); index++) {
      Shape.Part half = index % 2 == 0 ? Shape.Part.LOW : Shape.Part.HIGH;
      delivery.deliver(
          core, halves ? index / 2 : index, halves ? half : Shape.Part.WHOLE, core.data[index]);
    }
  }

  private Lanes lanes(Slot slot) {
    return Objects.requireNonNull(registers.get(slot.register()));
  }
}
