package dev.gpudiff.isa;

import java.util.Map;
import java.util.Set;

/**
 * One row of the opcode table.
 *
 * @param mnemonic LLVM's name, without an encoding suffix such as {@code _e32}
 * @param format its shortest encoding
 * @param number its number in that format
 * @param operands the type of each operand that it can have
 * @param variants the encodings that it has
 * @param arches the processors that have it
 */
public record Opcode(
    String mnemonic,
    Format format,
    int number,
    Map<Role, OperandType> operands,
    Set<Variant> variants,
    Set<Arch> arches) {
  /** Returns the type of an operand that this opcode has. */
  public OperandType type(Role role) {
    OperandType type = operands.get(role);
    if (type == null) {
      throw new IllegalArgumentException(mnemonic + " has no " + role);
    }
    return type;
  }

  @Override
  public String toString() {
    return mnemonic;
  }
}
