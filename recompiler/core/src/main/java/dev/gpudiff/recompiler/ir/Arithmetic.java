package dev.gpudiff.recompiler.ir;

import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** What the integer and bool operations compute. Bools are 0 and 1; floats are their bits. */
public final class Arithmetic {
  private Arithmetic() {}

  /** Returns whether {@link #apply} knows an operation. */
  public static boolean covers(Op op) {
    return op.compareTo(Op.COPY) >= 0 && op.compareTo(Op.AS_BITS) <= 0;
  }

  /** Returns an operation's value; inputs that it does not have are ignored. */
  public static int apply(Op op, int a, int b, int c) {
    return switch (op) {
      case COPY, AS_FLOAT, AS_BITS -> a;
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case MUL_HIGH_U -> (int) (Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b) >>> 32);
      case MUL_HIGH_S -> (int) ((long) a * b >> 32);
      case DIV_U -> Integer.divideUnsigned(a, b);
      case AND, BOOL_AND -> a & b;
      case OR, BOOL_OR -> a | b;
      case XOR, BOOL_XOR -> a ^ b;
      case NOT -> ~a;
      case BOOL_NOT -> a ^ 1;
      case SHL -> a << count(b);
      case SHR -> a >>> count(b);
      case SAR -> a >> count(b);
      case EXTRACT_U -> a << count(32 - b - c) >>> count(32 - c);
      case EXTRACT_S -> a << count(32 - b - c) >> count(32 - c);
      case BIT_COUNT -> Integer.bitCount(a);
      case BIT_REVERSE -> Integer.reverse(a);
      case LOWEST_BIT -> a == 0 ? -1 : Integer.numberOfTrailingZeros(a);
      case HIGHEST_BIT -> 31 - Integer.numberOfLeadingZeros(a);
      case MIN_U -> Integer.compareUnsigned(a, b) < 0 ? a : b;
      case MAX_U -> Integer.compareUnsigned(a, b) < 0 ? b : a;
      case MIN_S -> Math.min(a, b);
      case MAX_S -> Math.max(a, b);
      case EQ -> bit(a == b);
      case NE -> bit(a != b);
      case LT_U -> bit(Integer.compareUnsigned(a, b) < 0);
      case LE_U -> bit(Integer.compareUnsigned(a, b) <= 0);
      case LT_S -> bit(a < b);
      case LE_S -> bit(a <= b);
      case SELECT -> a != 0 ? b : c;
      default -> throw new IllegalArgumentException(op + " is not arithmetic");
    };
  }

  /** Returns an operation's value, given those of its input nodes. */
  public static int apply(Op op, List<Node> inputs, ToIntFunction<Node> values) {
    return apply(
        op,
        values.applyAsInt(inputs.get(0)),
        inputs.size() > 1 ? values.applyAsInt(inputs.get(1)) : 0,
        inputs.size() > 2 ? values.applyAsInt(inputs.get(2)) : 0);
  }

  /** Returns a dword whose lowest {@code width} bits are set, for 0 to 32. */
  public static int lowMask(int width) {
    return (int) ((1L << width) - 1);
  }

  private static int count(int count) {
    return Objects.checkIndex(count, 32);
  }

  private static int bit(boolean condition) {
    return condition ? 1 : 0;
  }
}
