package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.memory.Update;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs an atomic operation for every participant. */
final class Atomic implements Action {
  /** An operand of the operation: some dwords of an instruction's operand. */
  record Argument(Operand operand, int firstWord) {
    static final Argument NONE = new Argument(Operands.ZERO, 0);

    static Argument of(Instruction instruction, Role role) {
      return new Argument(Operands.orZero(instruction, role), 0);
    }
  }

  /** One update of one element. */
  record Part(Argument data, Argument second) {}

  private final Instruction instruction;
  private final Addressing addressing;
  private final AtomicOperation operation;
  private final Participants participants;
  private final List<Part> parts;
  private final int words;

  Atomic(
      Instruction instruction,
      Addressing addressing,
      AtomicOperation operation,
      int words,
      List<Part> parts) {
    this.instruction = instruction;
    this.addressing = addressing;
    this.words = words;
    this.parts = parts;
    this.operation = operation;
    participants = Participants.of(instruction);
  }

  /** Returns an atomic outside DS, whose value to compare with follows its data. */
  static Action of(Instruction instruction, Addressing addressing, AtomicOperation operation) {
    int words = instruction.opcode().type(Role.DST).dwords(Integer.SIZE);
    Argument data = Argument.of(instruction, Role.DATA);
    Argument second =
        Operands.words(instruction, Role.DATA) > words
            ? new Argument(data.operand(), words)
            : Argument.NONE;
    return new Atomic(instruction, addressing, operation, words, List.of(new Part(data, second)));
  }

  @Override
  public void run(Core core) {
    boolean returns = instruction.has(Role.DST);
    Lanes data = core.data[parts.size()];
    Lanes second = core.data[parts.size() + 1];
    addressing.prepare(core);
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      Operands.read(core, part.data().operand(), part.data().firstWord(), words, data);
      Operands.read(core, part.second().operand(), part.second().firstWord(), words, second);
      update(core, index, data, second, returns ? core.data[index] : null);
    }
    for (int index = 0; returns && index < parts.size(); index++) {
      Operand destination = instruction.operand(Role.DST);
      Operands.write(core, destination, index * words, words, core.data[index]);
    }
  }

  /** Updates one element for each lane, with operands that the caller has read. */
  void update(Core core, int part, Lanes data, Lanes second, @Nullable Lanes returned) {
    Port port = core.flow.port();
    Transaction transaction = port.begin(instruction);
    int size = Integer.BYTES * words;
    Update update = operation.on(Byte.SIZE * size, core.mode());
    int modeCauses = operation.readsMode() ? core.wave.sgprs().causes(ScalarRegisters.MODE) : 0;
    for (long rest = participants.lanes(core); rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      Element element = participants.start(core, rest, core.elements[lane]);
      Argument source = parts.get(part).data();
      Store.trace(core, element, source.operand(), source.firstWord());
      addressing.locate(core, element, part * size, size);
      data.get(lane, core.operands[0]).open(Bits.low(Byte.SIZE * size), modeCauses);
      second.get(lane, core.operands[1]);
      port.update(transaction, element, update, core.operands[0], core.operands[1], returned);
    }
    port.endUpdates(transaction, returned);
  }
}
