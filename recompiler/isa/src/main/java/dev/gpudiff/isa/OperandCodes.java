package dev.gpudiff.isa;

import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Operand.Special;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The numbers that a 9-bit source field gives to registers and machine state. */
final class OperandCodes {
  static final int VGPR0 = 256;
  static final int VGPRS = 256;
  static final int SGPRS = 106;
  static final int TTMPS = 16;

  private static final Map<Integer, Special> SPECIALS =
      Map.of(
          235, Special.SHARED_BASE,
          236, Special.SHARED_LIMIT,
          237, Special.PRIVATE_BASE,
          238, Special.PRIVATE_LIMIT,
          239, Special.POPS_EXITING_WAVE_ID,
          251, Special.VCCZ,
          252, Special.EXECZ,
          253, Special.SCC,
          254, Special.LDS_DIRECT);

  private OperandCodes() {}

  static @Nullable Special special(int code) {
    return SPECIALS.get(code);
  }

  static int of(Operand operand) {
    if (operand instanceof Operand.Vgpr vgpr) {
      return VGPR0 + vgpr.index();
    } else if (operand instanceof Operand.VgprList list) {
      return VGPR0 + list.indices().get(0);
    } else if (operand instanceof Sgpr sgpr) {
      return sgpr.index();
    } else if (operand instanceof Operand.Constant constant) {
      return constant.code();
    }
    return SPECIALS.entrySet().stream()
        .filter(entry -> entry.getValue() == operand)
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  /** Returns why the machine has no such register range, or null when it has. */
  static @Nullable String fault(Operand operand) {
    if (operand instanceof Operand.Vgpr vgpr && vgpr.index() + vgpr.count() > VGPRS) {
      return "runs past v255";
    }
    if (!(operand instanceof Sgpr sgpr) || sgpr.count() == 1 || sgpr.index() == Sgpr.NULL) {
      return null;
    }
    int alignment = sgpr.count() == 2 ? 2 : 4;
    if (sgpr.index() % alignment != 0) {
      return "must start at a multiple of " + alignment;
    }
    return sgpr.index() + sgpr.count() > endOfFile(sgpr.index()) && !endsInVcc(sgpr)
        ? "runs past the end of its registers"
        : null;
  }

  /**
   * Returns whether an operand is {@code s[104:107]}, which only a buffer's descriptor or a sampler
   * may be.
   */
  static boolean endsInVcc(Operand operand) {
    return operand.equals(new Sgpr(SGPRS - 2, 4));
  }

  private static int endOfFile(int index) {
    if (index < SGPRS) {
      return SGPRS;
    } else if (index < Sgpr.TTMP0) {
      return Sgpr.TTMP0;
    } else if (index < Sgpr.M0) {
      return Sgpr.M0;
    }
    return index == Sgpr.M0 ? Sgpr.NULL : Sgpr.EXEC_HI + 1;
  }
}
