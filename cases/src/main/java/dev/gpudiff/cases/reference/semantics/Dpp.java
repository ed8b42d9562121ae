package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lane patterns of DPP16 and DPP8. */
final class Dpp {
  static final int ROW = 16;
  private static final int ROW_MIRROR = 0x140;

  private Dpp() {}

  /** Returns how an instruction fetches a source, or null if it does not use DPP. */
  static @Nullable Shuffle of(Instruction instruction) {
    if (instruction.variant() != Variant.DPP16 && instruction.variant() != Variant.DPP8) {
      return null;
    }
    boolean eight = instruction.variant() == Variant.DPP8;
    int selects = instruction.field(Field.LANE_SELECTS);
    int[] sources =
        IntStream.range(0, Long.SIZE)
            .map(
                lane ->
                    eight ? (lane & -8) | (selects >> 3 * (lane & 7) & 7) : of(instruction, lane))
            .toArray();
    return new Shuffle(
        instruction.operand(role(instruction.opcode())),
        lane -> sources[lane],
        instruction.flag(Field.FETCH_INACTIVE),
        eight || instruction.flag(Field.BOUND_CTRL)
            ? Shuffle.Missing.READS_ZERO
            : Shuffle.Missing.IS_NOT_WRITTEN);
  }

  /** Returns the source that is fetched. Integer {@code rev} opcodes swap theirs before DPP. */
  static Role role(Opcode opcode) {
    return opcode.has(Trait.REVERSED) && !opcode.type(Role.SRC0).isFloat() ? Role.SRC1 : Role.SRC0;
  }

  /** Returns the lane that two bits of a pattern pick within a lane's group of four. */
  static int inQuad(int pattern, int lane) {
    return (lane & -4) | (pattern >> 2 * (lane & 3) & 3);
  }

  private static int of(Instruction instruction, int lane) {
    int place = lane % ROW;
    if (!Bits.test(instruction.field(Field.ROW_MASK), lane / ROW)
        || !Bits.test(instruction.field(Field.BANK_MASK), place / 4)) {
      return Shuffle.MASKED;
    }
    int source = inRow(instruction.field(Field.DPP_CTRL), place);
    return source < 0 || source >= ROW ? Shuffle.NONE : lane - place + source;
  }

  private static int inRow(int control, int place) {
    int argument = control % ROW;
    return switch (control - argument) {
      case 0x100 -> place + argument; // row_shl
      case 0x110 -> place - argument; // row_shr
      case 0x120 -> Math.floorMod(place - argument, ROW); // row_ror
      case ROW_MIRROR -> place ^ (control == ROW_MIRROR ? 15 : 7); // and row_half_mirror
      case 0x150 -> argument; // row_share
      case 0x160 -> place ^ argument; // row_xmask
      default -> inQuad(control, place);
    };
  }
}
