package dev.gpudiff.isa;

import static dev.gpudiff.isa.Bits.bits;

/** Where the scalar ALU and program control formats keep their operands. */
final class ScalarEncodings {
  private ScalarEncodings() {}

  static void describe(Encoding.Builder encoding) {
    Slot sdst = Slot.code(bits(16, 7));
    encoding.operand(Role.DST, sdst);
    Format format = encoding.opcode.format();
    if (format == Format.SOPK || format == Format.SOPP) {
      encoding.operand(Role.SRC0, sdst);
      if (!encoding.opcode.arguments().isEmpty()) {
        encoding.field(Field.SIMM16, bits(0, 16));
      }
    } else {
      encoding.operand(Role.SRC0, Slot.code(bits(0, 8))).operand(Role.SRC1, Slot.code(bits(8, 8)));
    }
  }
}
