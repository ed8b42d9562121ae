package dev.gpudiff.isa;

import static dev.gpudiff.isa.Bits.bit;
import static dev.gpudiff.isa.Bits.bits;

import java.util.function.Predicate;

/** Where the vector ALU formats keep their operands and modifiers. */
final class VectorEncodings {
  /** The first source of a short encoding, when it announces a second dword. */
  static final int DPP8 = 233;

  static final int DPP8_FETCH_INACTIVE = 234;
  static final int SDWA = 249;
  static final int DPP16 = 250;

  private static final int EXEC = Operand.Sgpr.EXEC_LO;

  private VectorEncodings() {}

  static void describe(Encoding.Builder encoding) {
    Format format = encoding.opcode.format();
    if (format == Format.VOP3P) {
      packed(encoding);
    } else if (format == Format.VOP3 || encoding.variant == Variant.E64) {
      vop3(encoding);
    } else if (format == Format.VINTRP) {
      encoding
          .operand(Role.DST, Slot.vgpr(18))
          .operand(Role.SRC0, Slot.vgpr(0))
          .field(Field.ATTRIBUTE, bits(8, 8));
      parameter(encoding, 0);
    } else {
      vop2(encoding);
    }
  }

  /** Describes VOP2, and VOP1 and VOPC, which are VOP2 with an operand less. */
  private static void vop2(Encoding.Builder encoding) {
    Opcode opcode = encoding.opcode;
    Slot vcc = Slot.implied(Operand.Sgpr.VCC_LO);
    boolean constantFactor = opcode.has(Role.SRC1) && opcode.kind(Role.SRC1) == OperandKind.LITERAL;
    encoding
        .operand(Role.DST, result(opcode, 17))
        .operand(Role.MASK_DST, vcc)
        .operand(Role.SRC0, Slot.code(bits(0, 9)))
        .operand(Role.SRC1, Slot.vgpr(9))
        .operand(Role.SRC2, constantFactor ? Slot.vgpr(9) : vcc);
    switch (encoding.variant) {
      case SDWA -> sdwa(encoding);
      case DPP16 -> dpp16(encoding);
      case DPP8 ->
          encoding.operand(Role.SRC0, Slot.vgpr(32)).field(Field.LANE_SELECTS, bits(40, 24));
      default -> {}
    }
  }

  private static void sdwa(Encoding.Builder encoding) {
    Opcode opcode = encoding.opcode;
    encoding
        .fix(SDWA)
        .operand(Role.SRC0, new Slot.Coded(bits(32, 8).and(55, 1, 8), OperandCodes.VGPR0))
        .operand(Role.SRC1, new Slot.Coded(bits(9, 8).and(63, 1, 8), OperandCodes.VGPR0));
    perSource(encoding, Field.SEXT, opcode::takesSext, 51, 59);
    perSource(encoding, Field.NEG, opcode::takesNegAbs, 52, 60);
    perSource(encoding, Field.ABS, opcode::takesNegAbs, 53, 61);
    if (opcode.has(Role.SRC0)) {
      encoding.field(Field.SRC0_SEL, bits(48, 3));
    }
    if (opcode.has(Role.SRC1)) {
      encoding.field(Field.SRC1_SEL, bits(56, 3));
    }
    if (opcode.has(Role.DST)) {
      encoding
          .field(Field.DST_SEL, bits(40, 3))
          .field(Field.DST_UNUSED, bits(43, 2))
          .flag(Field.CLAMP, 45)
          .fieldIf(
              opcode.has(Trait.OMOD) && opcode.type(Role.DST).isFloat(), Field.OMOD, bits(46, 2));
    } else {
      encoding.operand(Role.MASK_DST, new Slot.SdwaMask());
    }
  }

  private static void dpp16(Encoding.Builder encoding) {
    encoding
        .fix(DPP16)
        .operand(Role.SRC0, Slot.vgpr(32))
        .field(Field.DPP_CTRL, bits(40, 9))
        .flag(Field.FETCH_INACTIVE, 50)
        .flag(Field.BOUND_CTRL, 51)
        .field(Field.BANK_MASK, bits(56, 4))
        .field(Field.ROW_MASK, bits(60, 4));
    perSource(encoding, Field.NEG, encoding.opcode::takesNegAbs, 52, 54);
    perSource(encoding, Field.ABS, encoding.opcode::takesNegAbs, 53, 55);
  }

  private static void vop3(Encoding.Builder encoding) {
    Opcode opcode = encoding.opcode;
    threeSources(encoding);
    encoding.fieldIf(
        opcode.has(Trait.OMOD) || opcode.has(Trait.EXTRA_SIGNS), Field.OMOD, bits(59, 2));
    if (opcode.arguments().contains(Argument.Immediate.ATTRIBUTE)) {
      interpolation(encoding);
      return;
    }
    perSource(
        encoding,
        Field.NEG,
        source -> opcode.takesNegAbs(source) || signExtendsByNeg(opcode, source),
        61,
        62,
        63);
    if (opcode.has(Role.DST) && opcode.has(Role.MASK_DST)) {
      encoding.operand(Role.MASK_DST, Slot.code(bits(8, 7)));
      return;
    }
    encoding.operand(Role.MASK_DST, Slot.code(bits(0, 8)));
    if (opcode.format() == Format.VOPC && !opcode.has(Role.MASK_DST)) {
      encoding.fix(EXEC);
    }
    perSource(encoding, Field.ABS, opcode::takesNegAbs, 8, 9, 10);
    if (opcode.has(Trait.OP_SEL) || opcode.has(Trait.EXTRA_OP_SEL)) {
      encoding.field(Field.OP_SEL, bits(11, opcode.sources().size()).and(14, 1, 3));
    } else if (opcode.has(Trait.LANE_FLAGS)) {
      encoding.field(Field.OP_SEL, bits(11, 2));
    }
  }

  /** LLVM writes the NEG bit of a float opcode's integer source, in VOP3, as {@code sext}. */
  static boolean signExtendsByNeg(Opcode opcode, Role source) {
    return opcode.has(Trait.NEG_ABS)
        && opcode.format() != Format.VOPC
        && opcode.type(source) != OperandType.MASK
        && opcode.kind(source) != OperandKind.TIED
        && !opcode.takesNegAbs(source);
  }

  /** The attribute takes the first source's field, and the first source the second's. */
  private static void interpolation(Encoding.Builder encoding) {
    encoding
        .operand(Role.SRC0, Slot.code(bits(41, 9)))
        .field(Field.ATTRIBUTE, bits(38, 2).and(32, 6, 2))
        .fieldIf(encoding.opcode.has(Trait.HIGH), Field.HIGH, bit(40));
    parameter(encoding, 41);
    perSource(encoding, Field.NEG, encoding.opcode::takesNegAbs, 62, 61, 63);
    perSource(encoding, Field.ABS, encoding.opcode::takesNegAbs, 9, 8, 10);
  }

  private static void parameter(Encoding.Builder encoding, int position) {
    if (!encoding.opcode.has(Role.SRC0)) {
      encoding.field(Field.PARAMETER, bits(position, 8));
    }
  }

  private static void packed(Encoding.Builder encoding) {
    int sources = encoding.opcode.sources().size();
    threeSources(encoding);
    encoding
        .field(Field.NEG, bits(61, sources))
        .field(Field.NEG_HI, bits(8, sources))
        .field(Field.OP_SEL, bits(11, sources));
    if (sources == 3) {
      encoding.field(Field.OP_SEL_HI, bits(59, 2).and(14, 1, 2));
    } else {
      encoding.field(Field.OP_SEL_HI, bits(59, 2)).fix(1 << 14);
    }
  }

  private static void threeSources(Encoding.Builder encoding) {
    encoding
        .operand(Role.DST, result(encoding.opcode, 0))
        .operand(Role.SRC0, Slot.code(bits(32, 9)))
        .operand(Role.SRC1, Slot.code(bits(41, 9)))
        .operand(Role.SRC2, Slot.code(bits(50, 9)))
        .fieldIf(
            encoding.opcode.has(Trait.CLAMP) || encoding.opcode.has(Trait.EXTRA_CLAMP),
            Field.CLAMP,
            bit(15));
  }

  private static Slot result(Opcode opcode, int position) {
    boolean scalar = opcode.has(Role.DST) && opcode.kind(Role.DST) == OperandKind.S;
    return scalar ? Slot.code(bits(position, 8)) : Slot.vgpr(position);
  }

  /** Adds a field with a bit for each source that takes it, and refuses the other sources' bits. */
  private static void perSource(
      Encoding.Builder encoding, Field field, Predicate<Role> takes, int... positions) {
    Bits taken = Bits.NONE;
    for (int index = 0; index < positions.length; index++) {
      Role source = Role.SOURCES.get(index);
      if (!encoding.opcode.has(source)) {
        continue;
      }
      if (takes.test(source)) {
        taken = taken.and(positions[index], 1, index);
      } else {
        encoding.refuse(bit(positions[index]));
      }
    }
    if (!taken.equals(Bits.NONE)) {
      encoding.field(field, taken);
    }
  }
}
