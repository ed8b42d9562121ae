package dev.gpudiff.spirv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.lwjgl.util.spvc.Spv;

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

  /** Returns the literal string that starts at an operand. */
  public String text(int index) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (operands.length - index));
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(operandsFrom(index));
    String padded = new String(bytes.array(), StandardCharsets.UTF_8) + '\0';
    return padded.substring(0, padded.indexOf('\0'));
  }

  /** Returns the same instruction with other operands. */
  public Statement withOperands(int... others) {
    return new Statement(position, opcode, type, id, others);
  }

  /** Returns whether it is an atomic operation, whose first operand is a pointer. */
  public boolean isAtomic() {
    return (opcode >= Spv.SpvOpAtomicLoad && opcode <= Spv.SpvOpAtomicXor)
        || opcode == Spv.SpvOpAtomicFAddEXT;
  }

  /** Returns whether it has an opcode. */
  public boolean is(int wanted) {
    return opcode == wanted;
  }
}
