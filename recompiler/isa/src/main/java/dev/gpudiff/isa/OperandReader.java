package dev.gpudiff.isa;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one operand with the modifiers around it, as in {@code -|v1|}. */
final class OperandReader {
  private final Cursor cursor;
  private final Encoding encoding;
  private final Role role;
  private boolean negated;
  private boolean magnitude;
  private boolean signExtended;

  OperandReader(Cursor cursor, Encoding encoding, Role role) {
    this.cursor = cursor;
    this.encoding = encoding;
    this.role = role;
  }

  /** Returns the operand, and sets the bits of its modifiers among the fields. */
  Operand read(Map<Field, Integer> fields) {
    signExtended = cursor.acceptCall("sext");
    boolean negCall = cursor.acceptCall("neg");
    negated = negCall || acceptMinus();
    boolean absCall = cursor.acceptCall("abs");
    boolean bars = !absCall && cursor.accept("|");
    magnitude = absCall || bars;
    boolean litCall = cursor.acceptCall("lit");
    Operand operand = RegisterSyntax.read(cursor);
    if (operand == null) {
      Double real = ConstantSyntax.real(cursor);
      operand =
          real != null
              ? real(real)
              : integer(bars ? Expression.readTerm(cursor) : Expression.read(cursor));
    }
    close(litCall, ")");
    close(absCall || bars, bars ? "|" : ")");
    close(negCall, ")");
    close(signExtended, ")");
    Opcode opcode = encoding.opcode();
    if (signExtended) {
      boolean sdwa = encoding.variant() == Variant.SDWA;
      set(
          fields,
          sdwa ? Field.SEXT : Field.NEG,
          sdwa ? opcode.takesSext(role) : !opcode.takesNegAbs(role),
          "sext");
    }
    if (negated) {
      set(fields, Field.NEG, opcode.takesNegAbs(role), "neg");
    }
    if (magnitude) {
      set(
          fields,
          opcode.has(Trait.MIX) ? Field.NEG_HI : Field.ABS,
          opcode.takesNegAbs(role),
          "abs");
    }
    return operand;
  }

  /** Reads a minus sign that is a modifier, and leaves one that belongs to a number. */
  private boolean acceptMinus() {
    int start = cursor.mark();
    if (!cursor.accept("-")) {
      return false;
    }
    int after = cursor.mark();
    boolean modifier =
        cursor.peek() == '|' || cursor.acceptCall("abs") || RegisterSyntax.read(cursor) != null;
    cursor.reset(modifier ? after : start);
    return modifier;
  }

  private void close(boolean opened, String punctuation) {
    if (opened) {
      cursor.expect(punctuation);
    }
  }

  private void set(Map<Field, Integer> fields, Field field, boolean fitsType, String name) {
    Opcode opcode = encoding.opcode();
    int index = Role.SOURCES.indexOf(role);
    @Nullable Bits bits = encoding.fields().get(field);
    boolean packed = opcode.format() == Format.VOP3P && !opcode.has(Trait.MIX);
    if (!fitsType || packed || index < 0 || bits == null || !bits.holds(1 << index)) {
      throw cursor.error(OperandRules.describe(encoding, role) + " does not take " + name);
    }
    fields.merge(field, 1 << index, (old, bit) -> old | bit);
  }

  /** A short encoding has no modifier bits, so LLVM applies them to a constant itself. */
  private boolean foldsModifiers() {
    Format format = encoding.opcode().format();
    return encoding.variant() == Variant.PLAIN
        && (format == Format.VOP1 || format == Format.VOP2 || format == Format.VOPC)
        && (type().isFloat() || encoding.opcode().takesNegAbs(role))
        && encoding.opcode().kind(role) != OperandKind.LITERAL;
  }

  private Operand real(double written) {
    double value = written;
    if (foldsModifiers()) {
      value = magnitude ? Math.abs(value) : value;
      value = negated ? -value : value;
      magnitude = false;
      negated = false;
    }
    return literalIfRequired(ConstantSyntax.ofReal(value, type(), cursor));
  }

  private Operand integer(Expression.Value written) {
    if (written.late()) {
      return Constants.literal(late(written), type());
    }
    long value = written.number();
    int width = ConstantSyntax.width(type());
    if (foldsModifiers() && (magnitude || negated) && width < 64) {
      ConstantSyntax.ofInteger(value, type(), cursor);
      long sign = 1L << width - 1;
      value &= magnitude ? sign - 1 : 2 * sign - 1;
      value ^= negated ? sign : 0;
      magnitude = false;
      negated = false;
    }
    if ((magnitude || negated)
        && width == 64
        && Constants.code(value, type()) == Operand.Constant.LITERAL) {
      throw cursor.error("neg and abs of a 64-bit literal need it written as a float");
    }
    return literalIfRequired(ConstantSyntax.ofInteger(value, type(), cursor));
  }

  /** As in LLVM, a lone label stands for its distance from the literal. */
  private int late(Expression.Value written) {
    long value =
        written.labels() == 1
            ? written.number() - cursor.symbols().here() - 4L * encoding.dwords()
            : written.absolute(cursor);
    return cursor.within(
        "a literal", written.high() ? value >> 32 : value, Integer.MIN_VALUE, 0xffffffffL);
  }

  private Operand literalIfRequired(Operand.Constant constant) {
    if (encoding.opcode().kind(role) != OperandKind.LITERAL) {
      return constant;
    }
    int dword = (int) constant.bits();
    return Constants.literal(type() == OperandType.F16 ? dword & 0xffff : dword, type());
  }

  private OperandType type() {
    return encoding.opcode().spelling(role);
  }
}
