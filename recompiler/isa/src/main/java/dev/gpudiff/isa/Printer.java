package dev.gpudiff.isa;

import java.util.StringJoiner;

/** Writes instructions as LLVM 19 disassembles them. */
public final class Printer {
  private final Instruction instruction;
  private final Opcode opcode;

  private Printer(Instruction instruction) {
    this.instruction = instruction;
    this.opcode = instruction.opcode();
  }

  /** Returns an instruction's text, on one line. */
  public static String print(Instruction instruction) {
    return new Printer(instruction).text();
  }

  private String text() {
    StringBuilder text = new StringBuilder(opcode.mnemonic());
    text.append(Mnemonic.suffix(opcode, instruction.variant()));
    if (opcode.format() == Format.EXP) {
      append(text, argument(Argument.Immediate.TARGET));
      append(text, ExportSyntax.print(instruction));
    } else {
      StringJoiner arguments = new StringJoiner(", ");
      opcode.arguments().stream()
          .map(this::argument)
          .filter(argument -> !argument.isEmpty())
          .forEach(arguments::add);
      append(text, arguments.toString());
    }
    for (Modifier modifier : Modifiers.of(Encodings.of(opcode, instruction.variant()))) {
      if (modifier.field() != Field.OFFSET || !offsetReplacesRegister()) {
        append(text, modifier.printer().apply(instruction.field(modifier.field())));
      }
    }
    return text.toString();
  }

  private static void append(StringBuilder text, String part) {
    if (!part.isEmpty()) {
      text.append(' ').append(part);
    }
  }

  private String argument(Argument argument) {
    if (argument instanceof Argument.Immediate immediate) {
      return ImmediateSyntax.print(immediate, instruction.field(immediate.field()));
    }
    Argument.Value value = (Argument.Value) argument;
    Role role = value.role();
    if (value.kind() == OperandKind.TIED) {
      return "";
    } else if (!instruction.has(role)) {
      return role == Role.DST ? "" : "off";
    } else if (role == Role.SOFFSET && offsetReplacesRegister()) {
      return Modifiers.signedHex(instruction.field(Field.OFFSET));
    }
    return Role.SOURCES.contains(role) ? source(role) : operand(role);
  }

  /** A scalar access with only an immediate offset has it in the place of the null register. */
  private boolean offsetReplacesRegister() {
    return opcode.format() == Format.SMEM
        && instruction.flag(Field.OFFSET)
        && OperandCodes.of(instruction.operand(Role.SOFFSET)) == Operand.Sgpr.NULL;
  }

  private String source(Role role) {
    String text = operand(role);
    boolean mix = opcode.has(Trait.MIX);
    if (opcode.format() == Format.VOP3P && !mix) {
      return text;
    }
    int bit = 1 << Role.SOURCES.indexOf(role);
    boolean negated = (instruction.field(Field.NEG) & bit) != 0;
    if (negated && !opcode.takesNegAbs(role)) {
      return "sext(" + text + ")";
    }
    String signed = withSign(role, text, negated, mix ? Field.NEG_HI : Field.ABS);
    return (instruction.field(Field.SEXT) & bit) != 0 ? "sext(" + signed + ")" : signed;
  }

  private String withSign(Role role, String text, boolean negated, Field abs) {
    if ((instruction.field(abs) >> Role.SOURCES.indexOf(role) & 1) != 0) {
      return (negated ? "-|" : "|") + text + "|";
    } else if (!negated) {
      return text;
    }
    return instruction.operand(role) instanceof Operand.Constant ? "neg(" + text + ")" : "-" + text;
  }

  private String operand(Role role) {
    Operand operand = instruction.operand(role);
    if (!(operand instanceof Operand.Constant constant)) {
      return RegisterSyntax.print(operand);
    }
    return opcode.format() == Format.VOP2 && opcode.kind(role) == OperandKind.LITERAL
        ? ConstantSyntax.hex((int) constant.bits())
        : ConstantSyntax.print(constant, opcode.spelling(role));
  }
}
