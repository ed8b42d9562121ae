package dev.gpudiff.ci.fault;

import java.util.Arrays;
import java.util.Optional;
import org.objectweb.asm.Opcodes;

/**
 * Java's operators on integers. A comparison is named as the source has it in an {@code if}, whose
 * bytecode jumps on the opposite.
 */
enum Operator {
  PLUS("+", Opcodes.IADD, Opcodes.LADD),
  MINUS("-", Opcodes.ISUB, Opcodes.LSUB),
  TIMES("*", Opcodes.IMUL, Opcodes.LMUL),
  QUOTIENT("/", Opcodes.IDIV, Opcodes.LDIV),
  REMAINDER("%", Opcodes.IREM, Opcodes.LREM),
  AND("&", Opcodes.IAND, Opcodes.LAND),
  OR("|", Opcodes.IOR, Opcodes.LOR),
  XOR("^", Opcodes.IXOR, Opcodes.LXOR),
  LEFT("<<", Opcodes.ISHL, Opcodes.LSHL),
  RIGHT(">>", Opcodes.ISHR, Opcodes.LSHR),
  UNSIGNED_RIGHT(">>>", Opcodes.IUSHR, Opcodes.LUSHR),
  EQUAL("==", Opcodes.IF_ICMPNE, Opcodes.IF_ICMPNE),
  UNEQUAL("!=", Opcodes.IF_ICMPEQ, Opcodes.IF_ICMPEQ),
  BELOW("<", Opcodes.IF_ICMPGE, Opcodes.IFGE),
  AT_MOST("<=", Opcodes.IF_ICMPGT, Opcodes.IFGT),
  ABOVE(">", Opcodes.IF_ICMPLE, Opcodes.IFLE),
  AT_LEAST(">=", Opcodes.IF_ICMPLT, Opcodes.IFLT);

  private final String symbol;
  private final int onInts;

  /** For arithmetic, the opcode on longs; for a comparison, the one against zero. */
  private final int other;

  Operator(String symbol, int onInts, int other) {
    this.symbol = symbol;
    this.onInts = onInts;
    this.other = other;
  }

  static Optional<Operator> of(int opcode) {
    return Arrays.stream(values())
        .filter(operator -> operator.onInts == opcode || operator.other == opcode)
        .findFirst();
  }

  int onInts() {
    return onInts;
  }

  boolean isShift() {
    return this == LEFT || this == RIGHT || this == UNSIGNED_RIGHT;
  }

  /** Returns the one that is most easily written in its place. */
  Operator confusion() {
    return switch (this) {
      case PLUS -> MINUS;
      case MINUS, TIMES -> PLUS;
      case QUOTIENT -> REMAINDER;
      case REMAINDER -> QUOTIENT;
      case AND, XOR -> OR;
      case OR -> AND;
      case LEFT, RIGHT -> UNSIGNED_RIGHT;
      case UNSIGNED_RIGHT -> LEFT;
      case EQUAL -> UNEQUAL;
      case UNEQUAL -> EQUAL;
      case BELOW -> AT_MOST;
      case AT_MOST -> BELOW;
      case ABOVE -> AT_LEAST;
      case AT_LEAST -> ABOVE;
    };
  }

  /** Takes boxed integers, and gives a box of the first one's type, or a Boolean. */
  Object apply(Object first, Object second) {
    boolean isWide = first instanceof Long;
    long a = ((Number) first).longValue();
    long b = ((Number) second).longValue();
    long count = b & (isWide ? Long.SIZE - 1 : Integer.SIZE - 1);
    Object result =
        switch (this) {
          case PLUS -> a + b;
          case MINUS -> a - b;
          case TIMES -> a * b;
          case QUOTIENT -> a / b;
          case REMAINDER -> a % b;
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          case LEFT -> a << count;
          case RIGHT -> a >> count;
          case UNSIGNED_RIGHT -> (isWide ? a : Integer.toUnsignedLong((int) a)) >>> count;
          case EQUAL -> a == b;
          case UNEQUAL -> a != b;
          case BELOW -> a < b;
          case AT_MOST -> a <= b;
          case ABOVE -> a > b;
          case AT_LEAST -> a >= b;
        };
    return result instanceof Long number && !isWide ? (Object) number.intValue() : result;
  }

  @Override
  public String toString() {
    return symbol;
  }
}
