package dev.gpudiff.isa;

import static dev.gpudiff.isa.Bits.bits;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bits that tell a format from the others, and where it keeps its opcode number.
 *
 * @param mask the bits of the first dword that are compared with {@code pattern}
 */
record Prefix(Format format, int mask, int pattern, Bits number, int dwords) {
  /** A longer prefix comes before the shorter one that it extends. */
  private static final List<Prefix> ALL =
      List.of(
          new Prefix(Format.VOP1, 0xfe000000, 0x7e000000, bits(9, 8), 1),
          new Prefix(Format.VOPC, 0xfe000000, 0x7c000000, bits(17, 8), 1),
          new Prefix(Format.VOP2, 0x80000000, 0x00000000, bits(25, 6), 1),
          new Prefix(Format.SOP1, 0xff800000, 0xbe800000, bits(8, 8), 1),
          new Prefix(Format.SOPC, 0xff800000, 0xbf000000, bits(16, 7), 1),
          new Prefix(Format.SOPP, 0xff800000, 0xbf800000, bits(16, 7), 1),
          new Prefix(Format.SOPK, 0xf0000000, 0xb0000000, bits(23, 5), 1),
          new Prefix(Format.SOP2, 0xc0000000, 0x80000000, bits(23, 7), 1),
          new Prefix(Format.VOP3, 0xfc000000, 0xd4000000, bits(16, 10), 2),
          new Prefix(Format.VOP3P, 0xff800000, 0xcc000000, bits(16, 7), 2),
          new Prefix(Format.VINTRP, 0xfc000000, 0xc8000000, bits(16, 2), 1),
          new Prefix(Format.SMEM, 0xfc000000, 0xf4000000, bits(18, 8), 2),
          new Prefix(Format.DS, 0xfc000000, 0xd8000000, bits(18, 8), 2),
          new Prefix(Format.FLAT, 0xfc00c000, 0xdc000000, bits(18, 7), 2),
          new Prefix(Format.SCRATCH, 0xfc00c000, 0xdc004000, bits(18, 7), 2),
          new Prefix(Format.GLOBAL, 0xfc00c000, 0xdc008000, bits(18, 7), 2),
          new Prefix(Format.MUBUF, 0xfc000000, 0xe0000000, bits(18, 8), 2),
          new Prefix(Format.MTBUF, 0xfc000000, 0xe8000000, bits(16, 3).and(53, 1, 3), 2),
          new Prefix(Format.MIMG, 0xfc000000, 0xf0000000, bits(18, 7).and(0, 1, 7), 2),
          new Prefix(Format.EXP, 0xfc000000, 0xf8000000, Bits.NONE, 2));

  /** Returns the prefix that an instruction's first dword starts with, if any. */
  static @Nullable Prefix matching(int word) {
    for (Prefix prefix : ALL) {
      if ((word & prefix.mask) == prefix.pattern) {
        return prefix;
      }
    }
    return null;
  }

  static Prefix of(Opcode opcode, Variant variant) {
    Format format = variant == Variant.E64 ? Format.VOP3 : opcode.format();
    return ALL.stream().filter(prefix -> prefix.format == format).findFirst().orElseThrow();
  }

  /** Returns an opcode's number in a variant: VOP3 gives each short format a range. */
  static int number(Opcode opcode, Variant variant) {
    if (variant != Variant.E64) {
      return opcode.number();
    }
    return opcode.number()
        + switch (opcode.format()) {
          case VOP2 -> 0x100;
          case VOP1 -> 0x180;
          case VINTRP -> 0x200;
          default -> 0;
        };
  }

  long write(int opcodeNumber) {
    return Integer.toUnsignedLong(pattern) | number.write(opcodeNumber);
  }
}
