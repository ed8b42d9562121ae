package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/**
 * A type, as a row of scalars.
 *
 * @param width the bits of its scalars, if all are alike
 * @param members a struct's; or the one type of its elements, or that it points at
 * @param length its elements or members; 0 for an array of no fixed length
 */
record Type(Statement declared, int scalars, int width, List<Type> members, int length) {
  boolean is(int opcode) {
    return declared.is(opcode);
  }

  boolean isScalar() {
    return members.isEmpty() && !is(Spv.SpvOpTypeStruct) || is(Spv.SpvOpTypePointer);
  }

  Type member(int index) {
    return members.get(is(Spv.SpvOpTypeStruct) ? index : 0);
  }

  /** Returns the type of a vector's or a matrix's numbers. */
  Type component() {
    return isScalar() ? this : member(0).component();
  }

  /** Returns how many scalars lie before a member. */
  int start(int index) {
    return is(Spv.SpvOpTypeStruct)
        ? members.subList(0, index).stream().mapToInt(Type::scalars).sum()
        : index * member(0).scalars;
  }

  /** Returns the bits that one of its scalars has. */
  long mask() {
    return -1L >>> -width;
  }

  long signed(long bits) {
    return bits << -width >> -width;
  }
}
