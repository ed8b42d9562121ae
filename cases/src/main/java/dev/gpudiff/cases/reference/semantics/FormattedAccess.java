package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/** A buffer load or store that converts its components. */
final class FormattedAccess {
  private static final int COMPONENTS = 4;
  private static final int SELECT_ONE = 1;
  private static final int SELECT_X = 4;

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
      Participants.LANES.forEachStoring(
          core,
          element -> {
            encode(core, format, element.lane());
            for (int word = 0; Integer.BYTES * word < format.size(); word++) {
              int first = word * format.widths().size() * Integer.BYTES / format.size();
              Store.trace(core, element, data, word(Math.min(first, components - 1)));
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
    boolean exists = format.size() > 0;
    for (int component = 0; component < components; component++) {
      int select = typed ? SELECT_X + component : addressing.descriptor.select(component);
      Value value = core.result.set(exists && select == SELECT_ONE ? format.number().one() : 0);
      if (exists && select >= SELECT_X) {
        decode(format, select - SELECT_X, element, value);
      }
      if (part != Shape.Part.WHOLE) {
        value.set(format.number().narrow(value.bits()), value.open(), value.causes());
      }
      core.data[component].set(element.lane(), value.open(-1, addressing.descriptor.causes()));
    }
  }

  private void decode(BufferFormat format, int component, Element element, Value into) {
    if (component < format.widths().size()) {
      int shift = format.shift(component);
      int width = format.widths().get(component);
      into.set(dwords[shift / Integer.SIZE]).field(shift % Integer.SIZE, width);
      into.set(format.number().decode(into.bits(), width), Bits.DWORD, into.causes());
    } else if (component == COMPONENTS - 1) {
      long value = element.isInRange() ? format.number().one() : 0;
      into.set(value, Bits.DWORD, element.addressCauses());
    }
  }

  private void encode(Core core, BufferFormat format, int lane) {
    for (Value dword : dwords) {
      dword.set(0);
    }
    for (int component = 0; component < Math.min(components, format.widths().size()); component++) {
      Value value = core.data[component].get(lane, core.result);
      long bits = value.bits();
      if (part != Shape.Part.WHOLE) {
        bits = format.number().widen(value.field(partOf(component).shift, Short.SIZE).bits());
      }
      int shift = format.shift(component);
      int width = format.widths().get(component);
      value.set(format.number().encode(bits, width), -1, value.causes()).field(0, width);
      dwords[shift / Integer.SIZE].insert(value, shift % Integer.SIZE);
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
