package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.semantics.IntegerType.U16;
import static dev.gpudiff.cases.reference.semantics.IntegerType.U32;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Sums of absolute differences, and the average of bytes. */
final class Differences extends Family {
  private static final int WINDOWS = 4;

  Differences() {
    define("v_sad_u8", (a, b, c) -> sum(a, b, Byte.SIZE) + c).saturates(U32);
    define("v_sad_hi_u8", (a, b, c) -> (sum(a, b, Byte.SIZE) << 16) + c).saturates(U32);
    define("v_sad_u16", (a, b, c) -> sum(a, b, Short.SIZE) + c).saturates(U32);
    define("v_sad_u32", (a, b, c) -> sum(a, b, Integer.SIZE) + c).saturates(U32);
    define("v_msad_u8", (a, b, c) -> maskedSum(a, b) + c).saturates(U32);
    definePacked("v_qsad_pk_u16_u8", (a, b) -> sum(a, b, Byte.SIZE));
    definePacked("v_mqsad_pk_u16_u8", Differences::maskedSum);
    act("v_mqsad_u32_u8", Differences::wideWindows);
    define("v_lerp_u8", Differences::average);
  }

  /** Defines four 16-bit sums, of a window that slides along the first source byte by byte. */
  private void definePacked(String mnemonic, LongBinaryOperator difference) {
    define(mnemonic, windows(difference, U16::of)).clampsTo(windows(difference, U16::saturate));
  }

  private static Operation windows(LongBinaryOperator difference, LongUnaryOperator narrow) {
    return (core, a, b, c) -> {
      long sums = 0;
      for (int window = 0; window < WINDOWS; window++) {
        long exact = difference.applyAsLong(a >>> 8 * window, b) + U16.of(c >>> 16 * window);
        sums |= narrow.applyAsLong(exact) << 16 * window;
      }
      return sums;
    };
  }

  private static Action wideWindows(Instruction instruction) {
    LongUnaryOperator narrow = instruction.flag(Field.CLAMP) ? U32::saturate : U32::of;
    Formula formula =
        new Formula((core, a, b, c) -> narrow.applyAsLong(maskedSum(a, b) + c), Spread.EVERYWHERE);
    return core -> {
      Operands.read(core, instruction.operand(Role.SRC0), 0, 2, core.sources[0]);
      Operands.read(core, instruction.operand(Role.SRC1), 0, 1, core.sources[1]);
      for (int window = 0; window < WINDOWS; window++) {
        Operands.read(core, instruction.operand(Role.SRC2), window, 1, core.sources[2]);
        formula.evaluate(core, core.lanes(), Bits.DWORD, core.data[window]);
        core.sources[0].move(core.lanes(), bits -> bits >>> Byte.SIZE);
      }
      for (int window = 0; window < WINDOWS; window++) {
        Operands.write(core, instruction.operand(Role.DST), window, 1, core.data[window]);
      }
    };
  }

  private static long sum(long a, long b, int width) {
    long sum = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += width) {
      sum += Math.abs((a >>> shift & Bits.low(width)) - (b >>> shift & Bits.low(width)));
    }
    return sum;
  }

  /** Leaves out the bytes in which the second source is zero. */
  private static long maskedSum(long a, long b) {
    long kept = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      kept |= (b >>> shift & 0xff) == 0 ? 0 : 0xffL << shift;
    }
    return sum(a & kept, b, Byte.SIZE);
  }

  private static long average(long a, long b, long roundUp) {
    long result = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      result |=
          ((a >>> shift & 0xff) + (b >>> shift & 0xff) + (roundUp >>> shift & 1)) / 2 << shift;
    }
    return result;
  }
}
