package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where a vector ALU instruction's result goes. */
final class Destination {
  private static final int SIGN_EXTEND = 1;
  private static final int PRESERVE = 2;
  private static final int RESULT_SELECT = 3;

  private final int register;
  private final int words;

  private final long field;
  private final @Nullable LongUnaryOperator placement;

  Destination(Instruction instruction) {
    register = Operands.index(instruction.operand(Role.DST));
    words = Operands.words(instruction, Role.DST);

    if (instruction.variant() == Variant.SDWA) {
      SubDword part = SubDword.of(instruction, Field.DST_SEL);
      int unused = instruction.field(Field.DST_UNUSED);
      field = unused == PRESERVE ? part.mask() : Bits.DWORD;
      placement = bits -> part.place(bits, unused == SIGN_EXTEND);
    } else if (Source.width(instruction.opcode().type(Role.DST)) == Source.HALF) {
      boolean high =
          instruction.opcode().has(Trait.MIX)
              ? instruction.mnemonic().equals("v_fma_mixhi_f16")
              : Bits.test(instruction.field(Field.OP_SEL), RESULT_SELECT);
      field = high ? 0xffff_0000L : 0xffff;
      placement = high ? bits -> bits << Source.HALF : null;
    } else {
      field = Bits.DWORD;
      placement = null;
    }
  }

  /** Writes some lanes of a result, which it may change. */
  void write(Wave wave, Lanes result, long lanes) {
    if (placement != null) {
      result.move(lanes, placement);
    }
    for (int word = 0; word < words; word++) {
      wave.writeVector(register + word, result, word * Integer.SIZE, field, lanes);
    }
  }

  /** Opens lanes for which it is open whether they were written. */
  void open(Wave wave, long lanes, int causes) {
    wave.vgpr(register).open(lanes, causes);
  }
}
