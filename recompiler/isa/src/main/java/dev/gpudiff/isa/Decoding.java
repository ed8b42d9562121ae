package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The decoding of one instruction. Bits of operands that its opcode lacks are ignored. */
final class Decoding {
  private final Arch arch;
  private final int waveSize;
  private final int[] words;
  private final int offset;
  private final Map<Role, Operand> operands = new EnumMap<>(Role.class);
  private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
  private long bits;
  private int dwords;

  Decoding(Arch arch, int waveSize, int[] words, int offset) {
    this.arch = arch;
    this.waveSize = waveSize;
    this.words = words;
    this.offset = offset;
  }

  Instruction instruction() {
    Encoding encoding = identify();
    Opcode opcode = encoding.opcode();
    if ((bits & encoding.refused()) != 0) {
      throw failure(opcode + " has a modifier that it does not take");
    }
    readFields(encoding);
    Slot base = encoding.slots().get(Role.BASE);
    Widths widths = new Widths(opcode, fields, waveSize, base == null ? 0 : base.read(bits));
    encoding
        .slots()
        .forEach(
            (role, slot) -> {
              int width = widths.of(role);
              if (width > 0) {
                operands.put(role, checked(opcode, role, operand(encoding, role, slot, width)));
              }
            });
    return new Instruction(
        offset,
        4 * dwords,
        opcode,
        encoding.variant(),
        Collections.unmodifiableMap(operands),
        Collections.unmodifiableMap(fields));
  }

  private Encoding identify() {
    if (offset < 0 || offset % 4 != 0) {
      throw failure("it does not start on a dword of the code");
    }
    int first = word(0);
    Prefix prefix = Prefix.matching(first);
    if (prefix == null) {
      throw failure(String.format("0x%08x starts no instruction", first));
    }
    bits = Integer.toUnsignedLong(first);
    if (prefix.dwords() == 2) {
      bits |= (long) word(1) << 32;
    }
    int number = prefix.number().read(bits);
    Opcode opcode = Encodings.opcode(arch, prefix.format(), number);
    if (opcode == null) {
      throw failure(
          String.format("%s has no %s opcode %d (0x%08x)", arch, prefix.format(), number, first));
    }
    Variant variant = prefix.format() == opcode.format() ? variant(opcode) : Variant.E64;
    if (!Encodings.exists(opcode, variant)) {
      throw failure(opcode + " has no " + variant + " form");
    }
    Encoding encoding = Encodings.of(opcode, variant);
    if (encoding.dwords() > dwords) {
      bits |= (long) word(1) << 32;
    }
    return encoding;
  }

  private Variant variant(Opcode opcode) {
    Format format = opcode.format();
    if (format != Format.VOP1 && format != Format.VOP2 && format != Format.VOPC) {
      return Variant.PLAIN;
    }
    return switch (firstSource()) {
      case VectorEncodings.SDWA -> Variant.SDWA;
      case VectorEncodings.DPP16 -> Variant.DPP16;
      case VectorEncodings.DPP8, VectorEncodings.DPP8_FETCH_INACTIVE -> Variant.DPP8;
      default -> Variant.PLAIN;
    };
  }

  private int firstSource() {
    return (int) bits & 0x1ff;
  }

  private void readFields(Encoding encoding) {
    encoding.fields().forEach((field, place) -> fields.put(field, place.read(bits)));
    Bits offsetBits = encoding.fields().get(Field.OFFSET);
    if (offsetBits != null && MemoryEncodings.signsOffset(encoding.opcode().format())) {
      int unused = 32 - offsetBits.width();
      fields.put(Field.OFFSET, offsetBits.read(bits) << unused >> unused);
    }
    switch (encoding.variant()) {
      case DPP8 -> fields.put(Field.FETCH_INACTIVE, firstSource() - VectorEncodings.DPP8);
      case DPP16 -> {
        if (!DppControl.exists(field(Field.DPP_CTRL))) {
          throw failure(String.format("0x%x is not a DPP control", field(Field.DPP_CTRL)));
        }
      }
      case SDWA -> {
        if (field(Field.SRC0_SEL) == 7
            || field(Field.SRC1_SEL) == 7
            || field(Field.DST_SEL) == 7
            || field(Field.DST_UNUSED) == 3) {
          throw failure(encoding.opcode() + " has a reserved SDWA selector");
        }
      }
      default -> {}
    }
    String conflict = ModifierRules.conflict(encoding.opcode(), fields);
    if (conflict != null) {
      throw failure(conflict);
    }
  }

  private Operand operand(Encoding encoding, Role role, Slot slot, int width) {
    Opcode opcode = encoding.opcode();
    int code = slot.read(bits);
    if (opcode.format() == Format.EXP) {
      return new Operand.VgprList(List.copyOf(bytes(word(1))));
    } else if (role == Role.ADDR && field(Field.NSA) > 0) {
      return scatteredAddress(opcode, code - OperandCodes.VGPR0, width);
    } else if (code >= OperandCodes.VGPR0) {
      return new Operand.Vgpr(code - OperandCodes.VGPR0, width);
    } else if (code < Constants.ZERO) {
      return new Operand.Sgpr(code, width);
    } else if (role != Role.DST && role != Role.MASK_DST) {
      Operand special = OperandCodes.special(code);
      if (special != null && (special != Operand.Special.LDS_DIRECT || width == 1)) {
        return special;
      } else if (Constants.isInline(code)) {
        return Constants.inline(code, constantType(opcode, role));
      } else if (code == Operand.Constant.LITERAL && encoding.takesLiteral()) {
        return Constants.literal(word(encoding.dwords()), constantType(opcode, role));
      }
    }
    throw failure(role + " of " + opcode + " has the reserved code " + code);
  }

  private OperandType constantType(Opcode opcode, Role role) {
    if (opcode.has(Trait.MIX)) {
      boolean half = (field(Field.OP_SEL_HI) >> Role.SOURCES.indexOf(role) & 1) != 0;
      return half ? OperandType.F16 : OperandType.F32;
    }
    OperandType type = opcode.spelling(role);
    return type == OperandType.MASK && waveSize == 64 ? OperandType.B64 : type;
  }

  private Operand scatteredAddress(Opcode opcode, int first, int count) {
    List<Integer> indices = new ArrayList<>(List.of(first));
    for (int extra = 0; extra < field(Field.NSA); extra++) {
      indices.addAll(bytes(word(2 + extra)));
    }
    if (indices.size() < count) {
      throw failure(opcode + " needs " + count + " address registers and has " + indices.size());
    }
    return new Operand.VgprList(List.copyOf(indices.subList(0, count)));
  }

  private static List<Integer> bytes(int word) {
    return List.of(word & 0xff, word >> 8 & 0xff, word >> 16 & 0xff, word >>> 24);
  }

  private Operand checked(Opcode opcode, Role role, Operand operand) {
    String fault = OperandCodes.fault(operand);
    if (fault != null) {
      throw failure(role + " of " + opcode + " " + fault);
    }
    boolean buffer = opcode.format() == Format.MUBUF || opcode.format() == Format.MTBUF;
    if (OperandCodes.endsInVcc(operand) && !buffer && role != Role.SAMPLER) {
      throw failure(role + " of " + opcode + " runs past the end of its registers");
    }
    OperandKind kind = opcode.kind(role);
    // Other compilers put a constant in a mask, which the hardware reads like any source.
    boolean constantMask =
        operand instanceof Operand.Constant && opcode.type(role) == OperandType.MASK;
    if (!kind.admits(operand) && !constantMask) {
      throw failure(role + " of " + opcode + " must be " + kind.description());
    }
    return operand;
  }

  private int field(Field field) {
    return fields.getOrDefault(field, 0);
  }

  /** Returns one of the instruction's dwords, which makes the instruction at least that long. */
  private int word(int index) {
    if (offset / 4 + index >= words.length) {
      throw failure(
          (index == 0 ? "it lies" : "it runs")
              + " past the end of the code, which has "
              + 4L * words.length
              + " bytes");
    }
    dwords = Math.max(dwords, index + 1);
    return words[offset / 4 + index];
  }

  private DecodeException failure(String problem) {
    return new DecodeException(offset, problem);
  }
}
