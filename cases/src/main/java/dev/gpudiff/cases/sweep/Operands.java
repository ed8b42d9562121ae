package dev.gpudiff.cases.sweep;

import static dev.gpudiff.cases.sweep.SweepText.registers;

import dev.gpudiff.isa.Argument;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandKind;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Gives an operation its registers, and adds the code that sets those that need setting. */
final class Operands {
  // In either file.
  static final int RESULT = 24;
  static final int SWAPPED = 28;
  private static final int FIRST_PREPARED = 40;

  static final int MASK_IN = 32;
  static final int MASK_OUT = 34;

  private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);

  /** How many registers a relative index may reach. */
  private static final int WINDOW = 4;

  private final SweepText text;
  private final Operation operation;
  private final Opcode opcode;
  private final Random random;

  Operands(SweepText text, Operation operation) {
    this.text = text;
    this.operation = operation;
    this.opcode = operation.opcode();
    this.random = new Random(opcode.mnemonic().hashCode());
  }

  /** Sets the result's old value and the sources, and returns the instruction that uses them. */
  String prepare() {
    if (opcode.has(Role.DST)) {
      initialiseResult();
    }
    return instruction(this::operand);
  }

  /** Returns the instruction with no register numbers, as in {@code v_add_f32 v, -v, s}. */
  String outline() {
    return instruction(
        value ->
            (opcode.type(value.role()) == OperandType.MASK
                    ? operation.impliesVcc() ? "vcc" : "s"
                    : value.role() == Role.DST ? "" + resultFile() : form(value))
                .replaceAll("[{}]", ""));
  }

  boolean swaps() {
    return opcode.mnemonic().startsWith("v_swap");
  }

  char resultFile() {
    return opcode.kind(Role.DST) == OperandKind.S ? 's' : 'v';
  }

  int resultDwords() {
    return Families.isRelative(opcode) ? WINDOW : opcode.type(Role.DST).dwords(text.waveSize());
  }

  String mask(int sgpr) {
    return operation.impliesVcc() ? text.vcc() : text.mask(sgpr);
  }

  private void initialiseResult() {
    char file = resultFile();
    for (int dword = 0; dword < resultDwords(); dword++) {
      int old = text.input(file, Pool.NOISE, dword);
      for (Role source : SOURCES) {
        if (opcode.has(source) && opcode.kind(source) == OperandKind.TIED) {
          old = text.input(file, Pool.of(opcode, source), SOURCES.indexOf(source));
        }
      }
      move(file, RESULT + dword, "" + file + old);
      if (swaps()) {
        move('v', SWAPPED + dword, "v" + text.input('v', Pool.INTEGERS, dword));
      }
    }
  }

  /** An operation's modifiers give its immediate, if it has one. */
  private String instruction(Function<Argument.Value, String> spelling) {
    List<String> arguments = new ArrayList<>();
    for (Argument argument : opcode.arguments()) {
      if (!(argument instanceof Argument.Value value)) {
        arguments.add(operation.modifiers());
      } else if (value.kind() != OperandKind.TIED) {
        arguments.add(spelling.apply(value));
      }
    }
    String modifiers = opcode.format() == Format.SOPK ? "" : operation.modifiers();
    return (opcode + operation.suffix() + " " + String.join(", ", arguments) + " " + modifiers)
        .strip();
  }

  private String form(Argument.Value source) {
    String usual =
        switch (source.kind()) {
          case V, ANY -> Operation.VGPR;
          case LITERAL -> opcode.type(source.role()).isFloat() ? "-1.7" : "0x2a5";
          default -> Operation.SGPR;
        };
    return operation.sources().getOrDefault(source.role(), usual);
  }

  private String operand(Argument.Value value) {
    Role role = value.role();
    OperandType type = opcode.type(role);
    int dwords = type.dwords(text.waveSize());
    if (type == OperandType.MASK) {
      return mask(role == Role.MASK_DST ? MASK_OUT : MASK_IN);
    } else if (role == Role.DST) {
      return registers(resultFile(), RESULT, dwords);
    } else if (swaps()) {
      return "v" + SWAPPED;
    }
    String form = form(value);
    int place = type == OperandType.B128 ? 0 : SOURCES.indexOf(role);
    Pool pool = opcode.has(Trait.MIX) && readsHalf(place) ? Pool.HALVES : Pool.of(opcode, role);
    int prepared = FIRST_PREPARED + 2 * place;
    if (form.equals(Operation.RESULT)) {
      char file = resultFile();
      for (int dword = 0; dword < dwords; dword++) {
        move(file, RESULT + dword, "" + file + (text.input(file, pool, place) + dword));
      }
      return registers(file, RESULT, dwords);
    } else if (form.equals(Operation.KNOWN)) {
      char file = value.kind() == OperandKind.V || value.kind() == OperandKind.ANY ? 'v' : 's';
      long bits = pool.pick(random);
      for (int dword = 0; dword < dwords; dword++) {
        move(file, prepared + dword, "0x" + Integer.toHexString((int) (bits >> 32 * dword)));
      }
      return registers(file, prepared, dwords);
    } else if (form.equals(Operation.MASK)) {
      if (place == 0) {
        text.sparseMask(text.mask(prepared));
      } else {
        text.randomMask(text.mask(prepared), place);
      }
      return text.mask(prepared);
    }
    for (char file : new char[] {'v', 's'}) {
      if (form.contains("{" + file + "}")) {
        return form.replace(
            "{" + file + "}", registers(file, text.input(file, pool, place), dwords));
      }
    }
    return form;
  }

  private boolean readsHalf(int place) {
    return operation.modifiers().matches(".*op_sel_hi:\\[(.,){" + place + "}1.*");
  }

  private void move(char file, int register, String source) {
    text.add(file + "_mov_b32 " + file + register + ", " + source);
  }
}
