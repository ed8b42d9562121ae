package dev.gpudiff.isa;

import java.util.List;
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
 * @param arguments its operands and immediates, in the order that they are written
 * @param traits the modifiers that it takes, and what else sets it apart within its format
 */
public record Opcode(
    String mnemonic,
    Format format,
    int number,
    Map<Role, OperandType> operands,
    Set<Variant> variants,
    Set<Arch> arches,
    List<Argument> arguments,
    Set<Trait> traits) {
  /** Returns the type of an operand that this opcode has. */
  public OperandType type(Role role) {
    OperandType type = operands.get(role);
    if (type == null) {
      throw new IllegalArgumentException(mnemonic + " has no " + role);
    }
    return type;
  }

  /** Returns whether the opcode can have this operand. */
  public boolean has(Role role) {
    return operands.containsKey(role);
  }

  /** Returns whether the opcode has this trait. */
  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Returns what may stand in an operand that this opcode has, in its widest encoding. */
  public OperandKind kind(Role role) {
    for (Argument argument : arguments) {
      if (argument instanceof Argument.Value value && value.role() == role) {
        return value.kind();
      }
    }
    throw new IllegalArgumentException(mnemonic + " has no " + role);
  }

  /** Returns the sources that are written out, in order: all but a tied accumulator. */
  public List<Role> sources() {
    return Role.SOURCES.stream()
        .filter(role -> has(role) && kind(role) != OperandKind.TIED)
        .toList();
  }

  /** Returns whether {@code neg} and {@code abs} apply to a source, where an encoding has them. */
  public boolean takesNegAbs(Role source) {
    if (!(has(Trait.NEG_ABS) || has(Trait.EXTRA_SIGNS))
        || !has(source)
        || kind(source) == OperandKind.TIED) {
      return false;
    }
    // v_cndmask_b32 has no float source, yet changes the sign of what it selects.
    return type(source).isFloat()
        || (type(source) != OperandType.MASK && !type(Role.SRC0).isFloat());
  }

  /** Returns whether SDWA can extend a source's sign. {@code v_cndmask_b32} takes this and neg. */
  boolean takesSext(Role source) {
    return !takesNegAbs(source) || !type(source).isFloat();
  }

  /** Returns the type that decides how a constant in this operand is spelt. */
  OperandType spelling(Role role) {
    return has(Trait.HALF_CONSTANTS) ? OperandType.F16 : type(role);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Opcode opcode && mnemonic.equals(opcode.mnemonic);
  }

  @Override
  public int hashCode() {
    return mnemonic.hashCode();
  }

  @Override
  public String toString() {
    return mnemonic;
  }
}
