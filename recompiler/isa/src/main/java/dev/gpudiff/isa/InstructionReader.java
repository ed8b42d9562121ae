package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads what follows a mnemonic, for one encoding. */
final class InstructionReader {
  private static final Pattern GLC = Pattern.compile("(?i)\\bglc\\b");
  private static final Pattern LDS = Pattern.compile("(?i)\\blds\\b");

  private final Cursor cursor;
  private final Encoding encoding;
  private final Opcode opcode;
  private final Arch arch;
  private final int waveSize;
  private final List<Modifier> modifiers;
  private final Set<String> given = new HashSet<>();
  private final Map<Role, Operand> operands = new EnumMap<>(Role.class);
  private final Map<Field, Integer> fields = new EnumMap<>(Field.class);

  InstructionReader(Cursor cursor, Encoding encoding, Arch arch, int waveSize) {
    this.cursor = cursor;
    this.encoding = encoding;
    this.opcode = encoding.opcode();
    this.arch = arch;
    this.waveSize = waveSize;
    this.modifiers = Modifiers.of(encoding);
  }

  /** Returns the instruction's words, reading it with or without its implied VCC operands. */
  int[] read(boolean omitsVcc) {
    modifiers.forEach(modifier -> fields.put(modifier.field(), modifier.initial()));
    for (Argument argument : opcode.arguments()) {
      if (argument instanceof Argument.Immediate immediate) {
        fields.put(immediate.field(), ImmediateSyntax.read(immediate, cursor));
      } else if (argument instanceof Argument.Value value && isWritten(value)) {
        if (omitsVcc && opcode.type(value.role()) == OperandType.MASK) {
          operands.put(value.role(), new Operand.Sgpr(Operand.Sgpr.VCC_LO, waveSize / 32));
          continue;
        }
        operand(value.role());
      } else {
        continue;
      }
      cursor.accept(",");
    }
    while (!cursor.atEnd()) {
      modifier();
      cursor.accept(",");
    }
    if (opcode.format() == Format.EXP && operands.get(Role.DATA) instanceof Operand.VgprList data) {
      operands.put(Role.DATA, ExportSyntax.packed(data, fields));
    }
    new OperandRules(cursor, encoding, operands, fields).check(arch, waveSize);
    return Encoder.encode(encoding, operands, fields);
  }

  private boolean isWritten(Argument.Value value) {
    if (value.kind() == OperandKind.TIED) {
      return false;
    } else if (value.role() != Role.DST) {
      return true;
    }
    return opcode.has(Trait.ATOMIC)
        ? cursor.sees(GLC)
        : !(opcode.has(Trait.TO_LDS) && cursor.sees(LDS));
  }

  private void operand(Role role) {
    if (opcode.format() == Format.EXP) {
      operands.put(role, ExportSyntax.read(cursor, fields));
    } else if (role == Role.SOFFSET && opcode.format() == Format.SMEM) {
      scalarOffset();
    } else if (cursor.atEnd()) {
      throw cursor.error("too few operands: " + opcode + " takes " + usage());
    } else if (!((role == Role.ADDR || role == Role.BASE) && cursor.acceptKeyword("off"))) {
      if (role == Role.SOFFSET && startsModifier("format")) {
        modifier();
        cursor.accept(",");
      }
      operands.put(role, new OperandReader(cursor, encoding, role).read(fields));
    }
  }

  /** SMEM takes a register, a number or nothing here. */
  private void scalarOffset() {
    Operand register = RegisterSyntax.read(cursor);
    operands.put(
        Role.SOFFSET, register != null ? register : new Operand.Sgpr(Operand.Sgpr.NULL, 1));
    if (register == null
        && !cursor.atEnd()
        && modifiers.stream().noneMatch(modifier -> startsModifier(modifier.names().get(0)))) {
      fields.put(Field.OFFSET, Modifiers.readOffset(opcode, cursor));
      given.add("offset");
    }
  }

  private boolean startsModifier(String name) {
    int start = cursor.mark();
    boolean found = cursor.acceptKeyword(name);
    cursor.reset(start);
    return found;
  }

  private void modifier() {
    int start = cursor.mark();
    if (RegisterSyntax.read(cursor) != null) {
      throw unexpectedOperand(start);
    }
    cursor.reset(start);
    String name = cursor.keyword();
    List<String> known = new ArrayList<>();
    for (Modifier modifier : modifiers) {
      if (modifier.names().contains(name)) {
        if (!given.add(modifier.names().get(0))) {
          throw cursor.error(name + " is given twice, or with a modifier that it excludes");
        }
        int old = fields.getOrDefault(modifier.field(), 0);
        fields.put(modifier.field(), modifier.reader().read(name, cursor, old));
        return;
      }
      known.addAll(modifier.names());
    }
    if (name.isEmpty() || name.equals("off")) {
      throw unexpectedOperand(start);
    }
    throw cursor.error(
        OperandRules.name(encoding) + " does not take '" + name + "'" + Spelling.hint(name, known));
  }

  private AssemblyException unexpectedOperand(int start) {
    cursor.reset(start);
    String hint = opcode.has(Trait.ATOMIC) ? ", and a result only with glc" : "";
    return cursor.error(
        cursor.expected("a modifier").getMessage() + "; " + opcode + " takes " + usage() + hint);
  }

  private String usage() {
    long count =
        opcode.arguments().stream()
            .filter(argument -> !(argument instanceof Argument.Value value) || isWritten(value))
            .count();
    return count == 1 ? "1 operand" : count + " operands";
  }
}
