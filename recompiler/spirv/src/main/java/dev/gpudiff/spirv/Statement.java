package dev.gpudiff.spirv;

import java.util.Arrays;

/**
 * One instruction of a {@link ModuleIndex}.
 *
 * @param position its index among the module's instructions
 * @param type the id of its result's type, or 0
 * @param id its result, or 0
 * @param operands the words after those two; not to be changed
 */
public record Statement(int position, int opcode, int type, int id, int[] operands) {
  /** Returns an operand. */
  public int operand(int index) {
    return operands[index];
  }

  /** Returns the operands from an index on. */
  public int[] operandsFrom(int index) {
    return Arrays.copyOfRange(operands, index, operands.length);
  }

  /** Returns whether it has an opcode. */
  public boolean is(int wanted) {
    return opcode == wanted;
  }
}
