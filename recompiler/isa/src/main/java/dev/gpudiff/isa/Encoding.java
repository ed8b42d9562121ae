package dev.gpudiff.isa;

import java.util.EnumMap;
import java.util.Map;

/**
 * The bits of one variant of one opcode. The decoder reads by it and the assembler writes by it, so
 * the two cannot disagree.
 *
 * @param dwords its length without a literal or further image addresses
 * @param fixed the bits that are the same in every such instruction
 * @param refused modifier bits that this opcode has no use for, and that must be clear
 */
record Encoding(
    Opcode opcode,
    Variant variant,
    int dwords,
    long fixed,
    long refused,
    Map<Role, Slot> slots,
    Map<Field, Bits> fields) {

  static Encoding of(Opcode opcode, Variant variant) {
    Builder builder = new Builder(opcode, variant);
    switch (opcode.format()) {
      case SOP1, SOP2, SOPC, SOPK, SOPP -> ScalarEncodings.describe(builder);
      case VOP1, VOP2, VOPC, VOP3, VOP3P, VINTRP -> VectorEncodings.describe(builder);
      default -> MemoryEncodings.describe(builder);
    }
    return builder.build();
  }

  /** Returns whether a literal may follow the instruction. */
  boolean takesLiteral() {
    return variant == Variant.PLAIN || variant == Variant.E64;
  }

  /** Collects an encoding's parts, and drops the operands that its opcode lacks. */
  static final class Builder {
    final Opcode opcode;
    final Variant variant;
    private final Map<Role, Slot> slots = new EnumMap<>(Role.class);
    private final Map<Field, Bits> fields = new EnumMap<>(Field.class);
    private long fixed;
    private long refused;

    private Builder(Opcode opcode, Variant variant) {
      this.opcode = opcode;
      this.variant = variant;
    }

    Builder operand(Role role, Slot slot) {
      if (opcode.has(role)) {
        slots.put(role, slot);
      }
      return this;
    }

    Builder field(Field field, Bits bits) {
      fields.put(field, bits);
      return this;
    }

    Builder flag(Field field, int position) {
      return field(field, Bits.bit(position));
    }

    /** Adds a field if the opcode takes it, and otherwise requires its bits to be clear. */
    Builder fieldIf(boolean taken, Field field, Bits bits) {
      return taken ? field(field, bits) : refuse(bits);
    }

    Builder refuse(Bits bits) {
      refused |= bits.write(-1);
      return this;
    }

    Builder fix(long bits) {
      fixed |= bits;
      return this;
    }

    private Encoding build() {
      for (Argument argument : opcode.arguments()) {
        if (argument instanceof Argument.Value value) {
          if (value.kind() == OperandKind.LITERAL) {
            slots.put(value.role(), Slot.implied(Operand.Constant.LITERAL));
          } else if (value.kind() == OperandKind.TIED) {
            Role first = ((Argument.Value) opcode.arguments().get(0)).role();
            slots.put(value.role(), slots.get(first));
          }
        }
      }
      Prefix prefix = Prefix.of(opcode, variant);
      int dwords = variant == Variant.PLAIN ? prefix.dwords() : 2;
      long identity = prefix.write(Prefix.number(opcode, variant));
      return new Encoding(opcode, variant, dwords, identity | fixed, refused, slots, fields);
    }
  }
}
