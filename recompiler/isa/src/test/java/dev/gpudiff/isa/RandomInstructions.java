package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Seeded instructions with random operands and modifiers. */
final class RandomInstructions {
  private static final int[] LITERALS = {
    0, 64, 65, -1, -17, 0x3c00, 0xffff, 0x3118, 0x3f800000, 0x3ff00000, 0x80000000, 0x3c003c00
  };
  private static final int MOST_TRIES = 10_000;

  private final Target target;
  private final Random random;

  RandomInstructions(Target target, long seed) {
    this.target = target;
    this.random = new Random(seed * 31 + target.arch().ordinal() * 2L + target.waveSize() / 64);
  }

  /** Returns instructions that decode, as many for every variant of every opcode. */
  List<int[]> ofEveryEncoding(int count) {
    List<int[]> instructions = new ArrayList<>();
    for (Opcode opcode : target.opcodes()) {
      for (Variant variant : opcode.variants()) {
        for (int index = 0; index < count; index++) {
          instructions.add(next(Encodings.of(opcode, variant)));
        }
      }
    }
    return instructions;
  }

  int[] next(Encoding encoding) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      long bits = bits(encoding);
      int[] words = {
        (int) bits, (int) (bits >>> 32), literal(), random.nextInt(), random.nextInt()
      };
      if (encoding.dwords() == 1) {
        words[1] = literal();
      }
      Optional<Instruction> decoded = target.tryDecode(words);
      if (decoded.isPresent() && decoded.get().variant() == encoding.variant()) {
        return Arrays.copyOf(words, decoded.get().size() / 4);
      }
    }
    throw new AssertionError(encoding.opcode() + " never decodes as " + encoding.variant());
  }

  private long bits(Encoding encoding) {
    long bits = encoding.fixed();
    for (Map.Entry<Role, Slot> slot : encoding.slots().entrySet()) {
      if (encoding.opcode().kind(slot.getKey()) != OperandKind.TIED) {
        bits |= slot.getValue().write(code(slot.getValue()));
      }
    }
    for (Bits field : encoding.fields().values()) {
      bits |= field.write(fieldValue());
    }
    return encoding.variant() == Variant.DPP8
        ? bits | (VectorEncodings.DPP8 + random.nextInt(2))
        : bits;
  }

  private int fieldValue() {
    return switch (random.nextInt(6)) {
      case 0, 1 -> 0;
      case 2 -> random.nextInt(64);
      default -> random.nextInt();
    };
  }

  private int code(Slot slot) {
    while (true) {
      int code =
          switch (random.nextInt(10)) {
            case 0, 1, 2 -> OperandCodes.VGPR0 + random.nextInt(256);
            case 3, 4 -> random.nextInt(OperandCodes.SGPRS);
            case 5 -> random.nextInt(OperandCodes.SGPRS, 128);
            case 6 -> Operand.Sgpr.NULL;
            case 7 -> random.nextInt(128, 209);
            case 8 -> random.nextInt(235, 255);
            default -> Operand.Constant.LITERAL;
          };
      if (slot.holds(code)) {
        return code;
      }
    }
  }

  private int literal() {
    return switch (random.nextInt(3)) {
      case 0 -> LITERALS[random.nextInt(LITERALS.length)];
      case 1 -> random.nextInt(0x10000);
      default -> random.nextInt();
    };
  }
}
