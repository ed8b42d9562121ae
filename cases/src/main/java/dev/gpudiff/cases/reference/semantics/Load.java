package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;

/** Loads elements into registers, or into LDS. */
final class Load implements Action {
  private final Instruction instruction;
  private final Addressing addressing;
  private final Shape shape;
  private final Participants participants;
  private final Delivery delivery;
  private final int words;

  Load(Instruction instruction, Addressing addressing, Shape shape) {
    this.instruction = instruction;
    this.addressing = addressing;
    this.shape = shape;
    participants = Participants.of(instruction);
    delivery = new Delivery(instruction);
    words = instruction.opcode().type(Role.DST).dwords(Integer.SIZE);
  }

  @Override
  public void run(Core core) {
    Port port = core.flow.port();
    Transaction transaction = port.begin(instruction);
    addressing.prepare(core);
    for (long rest = participants.lanes(core); rest != 0; rest &= rest - 1) {
      Element element = participants.start(core, rest, core.element);
      for (int word = 0; word < words; word++) {
        addressing.locateTransfer(core, element, Integer.BYTES * word, shape.size());
        Value value = port.load(transaction, element, core.result);
        core.data[word].set(
            element.lane(), shape.signed() ? value.signed(Byte.SIZE * shape.size()) : value);
      }
    }
    for (int word = 0; word < words; word++) {
      delivery.deliver(core, word, shape.part(), core.data[word]);
    }
  }
}
