package dev.gpudiff.isa;

import java.util.Map;

/**
 * A decoded instruction.
 *
 * @param offset bytes from the start of the program's words
 * @param size its length in bytes, literal included
 */
public record Instruction(
    int offset,
    int size,
    Opcode opcode,
    Variant variant,
    Map<Role, Operand> operands,
    Map<Field, Integer> fields) {
  /** Returns the opcode's mnemonic. */
  public String mnemonic() {
    return opcode.mnemonic();
  }

  /** Returns whether the operand is there. */
  public boolean has(Role role) {
    return operands.containsKey(role);
  }

  /** Returns an operand that is there. */
  public Operand operand(Role role) {
    Operand operand = operands.get(role);
    if (operand == null) {
      throw new IllegalArgumentException(mnemonic() + " has no " + role);
    }
    return operand;
  }

  /** Returns a field's value, or 0 when the encoding has no such field. */
  public int field(Field field) {
    return fields.getOrDefault(field, 0);
  }

  /** Returns whether a field is there and not zero. */
  public boolean flag(Field field) {
    return field(field) != 0;
  }

  /** Returns the offset of the instruction that follows. */
  public int next() {
    return offset + size;
  }

  /** Returns the offset that a branch or {@code s_call_b64} goes to. */
  public int branchTarget() {
    return next() + 4 * (short) field(Field.SIMM16);
  }
}
