package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.List;

/** Stores registers as elements. */
final class Store implements Action {
  private final Instruction instruction;
  private final Addressing addressing;
  private final Shape shape;
  private final Participants participants;
  private final Operand[] operands;
  private final int wordsEach;

  Store(Instruction instruction, Addressing addressing, Shape shape) {
    this(instruction, addressing, shape, List.of(Role.DATA, Role.DATA1));
  }

  /** Stores only the operands in some roles. */
  Store(Instruction instruction, Addressing addressing, Shape shape, List<Role> roles) {
    this.instruction = instruction;
    this.addressing = addressing;
    this.shape = shape;
    participants = Participants.of(instruction);
    operands =
        roles.stream().filter(instruction::has).map(instruction::operand).toArray(Operand[]::new);
    wordsEach = Operands.words(instruction, Role.DATA);
  }

  /** Notes which register an element comes from. */
  static void trace(Core core, Element element, Operand operand, int word) {
    if (operand instanceof Operand.Vgpr register) {
      int index = register.index() + word;
      element.from(index, core.wave.vgpr(index).producer(element.lane()));
    }
  }

  @Override
  public void run(Core core) {
    Port port = core.flow.port();
    Transaction transaction = port.begin(instruction);
    int words = wordsEach * operands.length;
    addressing.prepare(core);
    for (int word = 0; word < words; word++) {
      Operands.read(core, operands[word / wordsEach], word % wordsEach, 1, core.data[word]);
    }
    participants.forEachStoring(
        core,
        element -> {
          for (int word = 0; word < words; word++) {
            trace(core, element, operands[word / wordsEach], word % wordsEach);
            addressing.locateTransfer(core, element, Integer.BYTES * word, shape.size());
            Value value = core.data[word].get(element.lane(), core.result);
            port.store(
                transaction, element, value.field(shape.part().shift, Byte.SIZE * shape.size()));
          }
        });
  }
}
