package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.NumberFormat;
import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.stream.IntStream;

/** A buffer load or store that converts its components. */
final class FormattedAccess {
  private static final int COMPONENTS = 4;
  private static final int SELECT_ONE = 1;

  private final Instruction instruction;
  private final BufferAddressing addressing;
  private final int components;
  private final Shape.Part part;
  private final boolean typed;
  private final Value[] dwords = {new Value(), new Value(), new Value(), new Value()};

  /** Takes the part of its register that the first component has; {@code d16} packs the rest. */
  FormattedAccess(Instruction instruction, int components, Shape.Part part) {
    this.instruction = instruction;
    this.components = components;
    this.part = part;
    addressing = new BufferAddressing(instruction);
    typed = instruction.opcode().format() == Format.MTBUF;
  }

  Action load() {
    Delivery delivery = new Delivery(instruction);
    return core -> {
      BufferFormat format = prepare(core);
      Transaction transaction = core.flow.port().begin(instruction);
      for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
        loadLane(core, transaction, format, Participants.LANES.start(core, rest, core.element));
      }
      for (int component = 0; component < components; component++) {
        delivery.deliver(core, word(component), partOf(component), core.data[component]);
      }
    };
  }

  Action store() {
    Operand data = instruction.operand(Role.DATA);
    return core -> {
      BufferFormat format = prepare(core);
      Transaction transaction = core.flow.port().begin(instruction);
      if (!typed && addressing.descriptor.causes() != 0 && core.lanes() != 0) {
        core.flow.lose(addressing.descriptor.causes());
      }
      for (int component = 0; component < components; component++) {
        Operands.read(core, data, word(component), 1, core.data[component]);
      }
      int[] slots = slots(format);
      Participants.LANES.forEachStoring(
          core,
          element -> {
            encode(core, format, slots, element.lane());
            for (int word = 0; Integer.BYTES * word < format.size(); word++) {
              int first = word * format.widths().size() * Integer.BYTES / format.size();
              Store.trace(
                  core, element, data, word(Math.max(0, Math.min(slots[first], components - 1))));
              core.flow
                  .port()
                  .store(transaction, locate(core, element, format, word), dwords[word]);
            }
          });
    };
  }

  private BufferFormat prepare(Core core) {
    addressing.prepare(core);
    return BufferFormat.of(
        typed ? instruction.field(Field.FORMAT) : addressing.descriptor.format());
  }

  private void loadLane(Core core, Transaction transaction, BufferFormat format, Element element) {
    for (int word = 0; Integer.BYTES * word < format.size(); word++) {
      core.flow.port().load(transaction, locate(core, element, format, word), dwords[word]);
    }
    int count = format.widths().size();
    long stride = addressing.descriptor.stride();
    boolean overlaps = instruction.flag(Field.IDXEN) && stride > 0 && stride < format.size();
    boolean blank = overlaps && core.takesRival(Dispute.NARROW_STRIDE);
    for (int component = 0; component < components; component++) {
      int select = typed ? Selects.X + component : addressing.descriptor.select(component);
      int place = select - Selects.X;
      Value value = core.result.set(count > 0 && select == SELECT_ONE ? format.number().one() : 0);
      if (count > 0 && place >= 0 && (!typed || place < count) && !blank) {
        decode(format, place % count, value);
      }
      if (part != Shape.Part.WHOLE) {
        value.set(format.number().narrow(value.bits()), value.open(), value.causes());
      }
      core.data[component].set(element.lane(), value.open(-1, addressing.descriptor.causes()));
    }
  }

  private void decode(BufferFormat format, int place, Value into) {
    int shift = format.shift(place);
    int width = format.widths().get(place);
    into.set(dwords[shift / Integer.SIZE]).field(shift % Integer.SIZE, width);
    into.set(format.number().decode(into.bits(), width), Bits.DWORD, into.causes());
  }

  /**
   * Returns which of x, y, z and w each of the format's components takes. Only selects that swap
   * were measured, so a rotation might go either way round.
   */
  private int[] slots(BufferFormat format) {
    int count = format.widths().size();
    List<Integer> selects =
        IntStream.range(0, COMPONENTS).map(addressing.descriptor::select).boxed().toList();
    int[] slots = new int[count];
    for (int place = 0; place < count; place++) {
      int slot = typed ? place : Selects.stored(selects, count, place);
      boolean known =
          typed || selects.equals(Selects.XYZW) || selects.get(place) == Selects.X + slot;
      slots[place] = known ? slot : Selects.UNKNOWN;
    }
    return slots;
  }

  private void encode(Core core, BufferFormat format, int[] slots, int lane) {
    for (Value dword : dwords) {
      dword.set(0);
    }
    NumberFormat number = format.number();
    for (int place = 0; place < slots.length; place++) {
      int slot = slots[place];
      int width = format.widths().get(place);
      Value value = core.result.set(0);
      if (slot == Selects.UNKNOWN) {
        value.set(0, -1, Causes.DISPUTED);
      } else if (slot < components) {
        long bits = core.data[slot].get(lane, value).bits();
        if (part != Shape.Part.WHOLE) {
          bits = number.widen(value.field(partOf(slot).shift, Short.SIZE).bits());
        }
        long own = number.encode(bits, width);
        long norm = number == number.unscaled() ? own : number.unscaled().encode(bits, width);
        value.set(core.either(Dispute.SCALED_STORE, own, norm), -1, value.causes());
      }
      int shift = format.shift(place);
      dwords[shift / Integer.SIZE].insert(value.field(0, width), shift % Integer.SIZE);
    }
  }

  private Element locate(Core core, Element element, BufferFormat format, int word) {
    int size = format.size();
    addressing.locate(core, element, Integer.BYTES * word, Math.min(Integer.BYTES, size), 0, size);
    Addressing.alignIfRival(core, element);
    return element;
  }

  private int word(int component) {
    return part == Shape.Part.WHOLE ? component : component / 2;
  }

  private Shape.Part partOf(int component) {
    return part == Shape.Part.LOW && component % 2 == 1 ? Shape.Part.HIGH : part;
  }
}
