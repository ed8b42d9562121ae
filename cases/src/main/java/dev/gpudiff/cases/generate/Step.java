package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.CHECKSUMS;
import static dev.gpudiff.cases.generate.Registers.INPUTS;
import static dev.gpudiff.cases.generate.Registers.RESULTS;
import static dev.gpudiff.cases.generate.Registers.SCALAR_INPUTS;
import static dev.gpudiff.cases.generate.Registers.SCALAR_RESULTS;

import dev.gpudiff.cases.sweep.Families;
import dev.gpudiff.cases.sweep.Operation;
import dev.gpudiff.isa.Argument;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandKind;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** One ALU instruction with its operands drawn. */
final class Step {
  private final Draft draft;
  private final Dice dice;
  private final Operation operation;
  private final Opcode opcode;
  private final Optional<Registers> feed;
  private final Set<Registers> read = new HashSet<>();
  private final Optional<Role> fed;
  private final Role varying;
  private final String text;
  private Optional<Registers> result = Optional.empty();
  private Optional<String> maskResult = Optional.empty();

  /** Takes the result of the step before, which it reads if a source can hold it. */
  Step(Draft draft, Operation operation, Optional<Registers> feed) {
    this.draft = draft;
    this.dice = draft.dice();
    this.operation = operation;
    this.opcode = operation.opcode();
    this.feed = feed;
    List<Role> registers =
        opcode.sources().stream()
            .filter(role -> opcode.type(role) != OperandType.MASK)
            .filter(role -> opcode.kind(role) != OperandKind.LITERAL)
            .toList();
    List<Role> fitting = registers.stream().filter(this::holdsFeed).toList();
    fed = fitting.isEmpty() ? Optional.empty() : Optional.of(dice.pick(fitting));
    boolean fedLanes = fed.isPresent() && feed.orElseThrow().isVector();
    varying = fedLanes ? fed.orElseThrow() : registers.isEmpty() ? Role.SRC0 : dice.pick(registers);
    text = write();
  }

  String text() {
    return text;
  }

  Optional<Registers> result() {
    return result;
  }

  Optional<String> maskResult() {
    return maskResult;
  }

  boolean readsFeed() {
    return fed.isPresent();
  }

  private boolean holdsFeed(Role role) {
    return feed.filter(
            value ->
                value.count() == dwords(role)
                    && !Families.isRelative(opcode)
                    && (value.isVector() ? takesVector(role) : opcode.kind(role) != OperandKind.V))
        .isPresent();
  }

  private String write() {
    StringJoiner operands = new StringJoiner(", ");
    for (Argument argument : opcode.arguments()) {
      if (!(argument instanceof Argument.Value value)) {
        operands.add(Dice.hex(dice.edgeDword() & 0xffff));
      } else if (value.kind() != OperandKind.TIED) {
        operands.add(operand(value.role()));
      }
    }
    return (opcode + operation.suffix() + " " + operands + " " + operation.modifiers()).strip();
  }

  private String operand(Role role) {
    if (role == Role.MASK_DST) {
      maskResult = Optional.of(draft.maskResult());
      return maskResult.get();
    } else if (role == Role.DST) {
      Registers bank = opcode.kind(role) == OperandKind.S ? SCALAR_RESULTS : RESULTS;
      boolean relative = Families.isRelative(opcode);
      result = Optional.of(relative ? draft.defined(bank) : draft.from(bank, dwords(role)));
      return result.get().part(0, dwords(role)).toString();
    } else if (opcode.type(role) == OperandType.MASK) {
      return draft.maskSource();
    }
    String form = operation.sources().getOrDefault(role, Operation.VGPR);
    if (opcode.kind(role) == OperandKind.LITERAL) {
      return constant(role);
    } else if (fed.equals(Optional.of(role))) {
      return form.replace(Operation.VGPR, feed.orElseThrow().toString());
    } else if (role != varying
        && form.equals(Operation.VGPR)
        && takesConstant(role)
        && dice.percent(25)) {
      return constant(role);
    }
    return form.replace(Operation.VGPR, register(role).toString());
  }

  private Registers register(Role role) {
    boolean vector =
        takesVector(role)
            && (role == varying || opcode.kind(role) == OperandKind.V || dice.percent(80));
    Registers inputs = vector ? INPUTS : SCALAR_INPUTS;
    if (Families.isRelative(opcode)) {
      return inputs.part(0, dwords(role));
    }
    List<Registers> others =
        vector ? List.of(RESULTS, RESULTS, CHECKSUMS) : List.of(SCALAR_RESULTS);
    Registers bank = dice.percent(85) ? inputs : dice.pick(others);
    Registers drawn = draft.from(bank.count() < dwords(role) ? inputs : bank, dwords(role));
    // Many opcodes make a constant of one register read twice, so that is kept rare.
    return read.add(drawn) || dice.percent(10) ? drawn : register(role);
  }

  private String constant(Role role) {
    OperandType type = opcode.type(role);
    if (opcode.kind(role) == OperandKind.INLINE || dice.percent(type.isFloat() ? 10 : 60)) {
      return Integer.toString(dice.between(-16, 64));
    } else if (dice.percent(type.isFloat() ? 60 : 5)) {
      return dice.pick("0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0");
    }
    boolean narrow = type == OperandType.B16 || type == OperandType.F16;
    return Dice.hex(dice.edgeDword() & (narrow ? 0xffff : -1));
  }

  private boolean takesVector(Role role) {
    return opcode.kind(role) == OperandKind.V || opcode.kind(role) == OperandKind.ANY;
  }

  private boolean takesConstant(Role role) {
    return opcode.kind(role) != OperandKind.V && opcode.kind(role) != OperandKind.S;
  }

  private int dwords(Role role) {
    return opcode.type(role).dwords(draft.shape().wave());
  }
}
