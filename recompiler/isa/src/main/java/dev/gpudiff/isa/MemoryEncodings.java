package dev.gpudiff.isa;

import static dev.gpudiff.isa.Bits.bit;
import static dev.gpudiff.isa.Bits.bits;

/** Where the memory formats and EXP keep their operands and modifiers. */
final class MemoryEncodings {
  static final Bits NSA = bits(1, 2);

  private static final Slot DESCRIPTOR = Slot.code(Bits.NONE.and(48, 5, 2));

  private MemoryEncodings() {}

  static void describe(Encoding.Builder encoding) {
    if (encoding.opcode.has(Trait.BARE)) {
      return;
    }
    switch (encoding.opcode.format()) {
      case SMEM -> scalar(encoding);
      case DS -> dataShare(encoding);
      case MUBUF, MTBUF -> buffer(encoding);
      case MIMG -> image(encoding);
      case EXP -> export(encoding);
      default -> flat(encoding);
    }
  }

  /** Returns whether a format's OFFSET field is sign-extended. */
  static boolean signsOffset(Format format) {
    return format == Format.SMEM || format == Format.GLOBAL || format == Format.SCRATCH;
  }

  private static void scalar(Encoding.Builder encoding) {
    Opcode opcode = encoding.opcode;
    encoding
        .operand(Role.DST, Slot.code(bits(6, 7)))
        .operand(Role.DATA, Slot.code(bits(6, 7)))
        .operand(Role.BASE, Slot.code(Bits.NONE.and(0, 6, 1)))
        .operand(Role.SOFFSET, Slot.code(bits(57, 7)));
    if (!opcode.has(Role.BASE)) {
      return;
    }
    encoding.field(Field.OFFSET, bits(32, 21));
    if (opcode.has(Role.DST) || opcode.has(Role.DATA)) {
      encoding.flag(Field.DLC, 14).flag(Field.GLC, 16);
    } else if (opcode.arguments().contains(Argument.Immediate.PROBE)) {
      encoding.field(Field.PROBE, bits(6, 7));
    }
  }

  private static void dataShare(Encoding.Builder encoding) {
    encoding
        .operand(Role.ADDR, Slot.vgpr(32))
        .operand(Role.DATA, Slot.vgpr(40))
        .operand(Role.DATA1, Slot.vgpr(48))
        .operand(Role.DST, Slot.vgpr(56))
        .field(Field.OFFSET, bits(0, 16))
        .fieldIf(!encoding.opcode.has(Trait.LDS_ONLY), Field.GDS, bit(17));
  }

  private static void buffer(Encoding.Builder encoding) {
    vectorMemory(encoding);
    encoding
        .operand(Role.SOFFSET, Slot.code(bits(56, 8)))
        .field(Field.OFFSET, bits(0, 12))
        .flag(Field.OFFEN, 12)
        .flag(Field.IDXEN, 13)
        .flag(Field.GLC, 14)
        .fieldIf(!encoding.opcode.has(Trait.ATOMIC), Field.DLC, bit(15))
        .flag(Field.SLC, 54)
        .fieldIf(encoding.opcode.has(Trait.TFE), Field.TFE, bit(55));
    if (encoding.opcode.format() == Format.MTBUF) {
      encoding.field(Field.FORMAT, bits(19, 7));
    } else {
      encoding.fieldIf(encoding.opcode.has(Trait.TO_LDS), Field.LDS, bit(16));
    }
  }

  private static void image(Encoding.Builder encoding) {
    vectorMemory(encoding);
    encoding.field(Field.NSA, NSA).flag(Field.A16, 62);
    if (ImageSizes.tracesRay(encoding.opcode)) {
      // All four components, unnormalised, through a 128-bit descriptor.
      encoding.fix(0x9f00);
      return;
    }
    encoding
        .operand(Role.SAMPLER, Slot.code(Bits.NONE.and(53, 5, 2)))
        .field(Field.DIM, bits(3, 3))
        .flag(Field.DLC, 7)
        .field(Field.DMASK, bits(8, 4))
        .flag(Field.UNORM, 12)
        .flag(Field.GLC, 13)
        .flag(Field.R128, 15)
        .flag(Field.TFE, 16)
        .flag(Field.LWE, 17)
        .flag(Field.SLC, 25)
        .fieldIf(!encoding.opcode.has(Trait.NO_D16), Field.D16, bit(63));
  }

  private static void vectorMemory(Encoding.Builder encoding) {
    encoding
        .operand(Role.ADDR, Slot.vgpr(32))
        .operand(Role.DST, Slot.vgpr(40))
        .operand(Role.DATA, Slot.vgpr(40))
        .operand(Role.BASE, DESCRIPTOR);
  }

  private static void flat(Encoding.Builder encoding) {
    Bits saddr = bits(48, 7);
    encoding
        .operand(Role.ADDR, Slot.vgpr(32))
        .operand(Role.DATA, Slot.vgpr(40))
        .operand(Role.BASE, Slot.code(saddr))
        .operand(Role.DST, Slot.vgpr(56))
        .field(Field.OFFSET, bits(0, 12))
        .flag(Field.DLC, 12)
        .fieldIf(encoding.opcode.has(Trait.TO_LDS), Field.LDS, bit(13))
        .flag(Field.GLC, 16)
        .flag(Field.SLC, 17);
    if (!encoding.opcode.has(Role.BASE)) {
      encoding.fix(saddr.write(Operand.Sgpr.NULL));
    }
  }

  private static void export(Encoding.Builder encoding) {
    encoding
        .operand(Role.DATA, Slot.vgpr(32))
        .field(Field.ENABLE, bits(0, 4))
        .field(Field.TARGET, bits(4, 6))
        .flag(Field.COMPR, 10)
        .flag(Field.DONE, 11)
        .flag(Field.VM, 12);
  }
}
