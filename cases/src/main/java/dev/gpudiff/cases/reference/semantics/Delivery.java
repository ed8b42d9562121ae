package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import org.jspecify.annotations.Nullable;

/** Where a load's data goes: to its destination registers, or with {@code lds} to LDS. */
final class Delivery {
  private final Instruction instruction;
  private final Operand destination;
  private final @Nullable Addressing lds;

  Delivery(Instruction instruction) {
    this.instruction = instruction;
    destination = Operands.orZero(instruction, Role.DST);
    lds =
        instruction.flag(Field.LDS) ? LdsAddressing.fromM0(instruction.field(Field.OFFSET)) : null;
  }

  void deliver(Core core, int word, Shape.Part part, Lanes values) {
    if (lds != null) {
      Port port = core.flow.port();
      Transaction transaction = port.begin(instruction);
      lds.prepare(core);
      for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
        Element element = Participants.LANES.start(core, rest, core.element);
        lds.locate(core, element, 0, Integer.BYTES);
        port.store(transaction, element, values.get(element.lane(), core.result));
      }
    } else if (destination instanceof Operand.Vgpr register) {
      core.wave.writeVector(register.index() + word, values, -part.shift, part.field, -1);
    } else {
      Operands.write(core, destination, word, 1, values);
    }
  }
}
