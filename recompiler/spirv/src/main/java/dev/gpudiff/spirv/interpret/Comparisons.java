package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import org.lwjgl.util.spvc.Spv;

/** Comparisons of integers and floats, which note how near their boundary they came. */
final class Comparisons {
  private static final int LESS = 1;
  private static final int EQUAL = 2;
  private static final int GREATER = 4;
  private static final int UNORDERED = 8;

  private Comparisons() {}

  static boolean has(int opcode) {
    return opcode >= Spv.SpvOpIEqual && opcode <= Spv.SpvOpFUnordGreaterThanEqual;
  }

  static Value translate(Code code, Statement comparison) {
    int opcode = comparison.opcode();
    boolean areFloats = opcode >= Spv.SpvOpFOrdEqual;
    // The opcodes come in pairs: unsigned and signed, or ordered and unordered.
    boolean isSecond = opcode % 2 == 1;
    int holds = relation(opcode) | (areFloats && isSecond ? UNORDERED : 0);
    Value out = code.fresh(code.type(comparison.type()));
    Value left = code.operand(comparison, 0);
    Value right = code.operand(comparison, 1);
    Floats floats = new Floats(code.machine, left.type().width());
    for (int i = 0; i < out.size(); i++) {
      Site site = new Site(code.machine, code.nextComparison(), out.at(i), left.at(i), right.at(i));
      code.emit(
          areFloats
              ? () -> site.ofFloats(floats, holds)
              : () -> site.ofIntegers(left.type(), isSecond, holds));
    }
    return out;
  }

  /** Notes how near a switch's selector comes to one of its cases. */
  static void approach(Code code, Value selector, long label) {
    Value wanted = code.map(selector.type(), selector, bits -> label);
    Site site =
        new Site(
            code.machine,
            code.nextComparison(),
            code.fresh(selector.type()).at(0),
            selector.at(0),
            wanted.at(0));
    code.emit(() -> site.ofIntegers(selector.type(), false, EQUAL));
  }

  private static int relation(int opcode) {
    return switch (opcode) {
      case Spv.SpvOpIEqual, Spv.SpvOpFOrdEqual, Spv.SpvOpFUnordEqual -> EQUAL;
      case Spv.SpvOpINotEqual, Spv.SpvOpFOrdNotEqual, Spv.SpvOpFUnordNotEqual -> LESS | GREATER;
      case Spv.SpvOpULessThan, Spv.SpvOpSLessThan, Spv.SpvOpFOrdLessThan, Spv.SpvOpFUnordLessThan ->
          LESS;
      case Spv.SpvOpUGreaterThan,
          Spv.SpvOpSGreaterThan,
          Spv.SpvOpFOrdGreaterThan,
          Spv.SpvOpFUnordGreaterThan ->
          GREATER;
      case Spv.SpvOpULessThanEqual,
          Spv.SpvOpSLessThanEqual,
          Spv.SpvOpFOrdLessThanEqual,
          Spv.SpvOpFUnordLessThanEqual ->
          LESS | EQUAL;
      default -> GREATER | EQUAL;
    };
  }

  /** One comparison of two scalars. */
  private record Site(Machine machine, int number, int out, int left, int right) {
    void ofIntegers(Type type, boolean signed, int holds) {
      long[] results = machine.registers[out];
      long[] lefts = machine.registers[left];
      long[] rights = machine.registers[right];
      int outcomes = 0;
      int nearest = 0;
      long least = -1;
      boolean isUniform = machine.isUniform(left) && machine.isUniform(right);
      for (int lane : machine.active) {
        long first = type.signed(lefts[lane]);
        long second = type.signed(rights[lane]);
        int order = signed ? Long.compare(first, second) : Long.compareUnsigned(first, second);
        long distance = order < 0 ? second - first : first - second;
        results[lane] = holds >> order + 1 & 1;
        machine.trace.course += results[lane];
        outcomes |= 1 << 2 + order * (distance == 1 ? 1 : 2);
        if (Long.compareUnsigned(distance, least) <= 0) {
          least = distance;
          nearest = lane;
        }
        if (isUniform) {
          machine.fill(out, results[lane]);
          machine.trace.course += results[lane] * (machine.active.length - 1);
          break;
        }
      }
      note(
          outcomes,
          new Trace.Operands(
              number, false, type.signed(lefts[nearest]), type.signed(rights[nearest])));
    }

    void ofFloats(Floats floats, int holds) {
      int outcomes = 0;
      double first = 0;
      double second = 0;
      for (int lane : machine.active) {
        first = floats.value(machine.registers[left][lane]);
        second = floats.value(machine.registers[right][lane]);
        int order = first < second ? -1 : first == second ? 0 : first > second ? 1 : 2;
        machine.registers[out][lane] = holds >> order + 1 & 1;
        machine.trace.course += machine.registers[out][lane];
        outcomes |= 1 << (order == 2 ? 1 : 2 + 2 * order);
      }
      note(
          outcomes,
          new Trace.Operands(
              number, true, Double.doubleToLongBits(first), Double.doubleToLongBits(second)));
    }

    private void note(int outcomes, Trace.Operands operands) {
      for (int rest = outcomes; rest != 0; rest &= rest - 1) {
        int outcome = number * Trace.OUTCOMES + Integer.numberOfTrailingZeros(rest);
        if (!machine.trace.outcomes.get(outcome)) {
          machine.trace.outcomes.set(outcome);
          machine.trace.operands.put(number, operands);
        }
      }
    }
  }
}
