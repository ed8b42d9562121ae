package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.testng.annotations.Test;

/**
 * Gives every ALU opcode sources with some junk bits, once from a register that was never written
 * and then from chosen values. What the first run calls determined must be the same in the others.
 */
public class SoundnessTest {
  private static final Set<Format> ALU =
      Set.of(
          Format.SOP1,
          Format.SOP2,
          Format.SOPC,
          Format.VOP1,
          Format.VOP2,
          Format.VOP3,
          Format.VOP3P,
          Format.VOPC);
  private static final String NOT_ARITHMETIC =
      ".*(pc_|rel|exec|lane|swap|cmpx|fma[am]k|mqsad_u32).*";
  private static final int SAMPLES = 4;
  private static final int SOURCE_WORDS = 6;
  private static final int STORED_WORDS = 4;

  @Test
  public void junkNeverChangesADeterminedByte() {
    int determined = 0;
    int open = 0;
    for (Opcode opcode : Opcodes.all()) {
      if (!isArithmetic(opcode)) {
        continue;
      }
      Guest unknown = run(opcode, "");
      for (int junk : new int[] {-1, 0x5aa5_c639}) {
        byte[] other = run(opcode, "s_mov_b32 s30, " + junk).result().image();
        for (int offset = 0; offset < Integer.BYTES * STORED_WORDS * SAMPLES; offset++) {
          int index = unknown.index("out", offset);
          if (unknown.result().openness(index).isPresent()) {
            open++;
          } else {
            determined++;
            assertThat(other[index])
                .as("%s, byte %d", opcode, offset)
                .isEqualTo(unknown.result().image()[index]);
          }
        }
      }
    }
    assertThat(open).isPositive().isLessThan(determined);
  }

  private static boolean isArithmetic(Opcode opcode) {
    return ALU.contains(opcode.format())
        && Reference.supports(opcode)
        && opcode.arches().contains(Arch.GFX1030)
        && opcode.has(Role.SRC0)
        && !opcode.mnemonic().matches(NOT_ARITHMETIC);
  }

  /** Sources lie in registers 40 to 45 of either file, results in 46 and 47, flags in s48. */
  private static Guest run(Opcode opcode, String setJunk) {
    SplittableRandom random = new SplittableRandom(opcode.mnemonic().hashCode());
    String file = opcode.mnemonic().substring(0, 1);
    StringBuilder code = new StringBuilder(setJunk).append('\n');
    for (int sample = 0; sample < SAMPLES; sample++) {
      for (int word = 40; word < 40 + SOURCE_WORDS; word++) {
        int junkBits =
            random.nextBoolean() ? 0 : random.nextInt(256) << random.nextInt(Integer.SIZE);
        int bits = random.nextInt() >> random.nextInt(40);
        code.append(
            "s_and_b32 s20, s30, %d;; s_xor_b32 s%d, s20, %d;; v_mov_b32 v%d, s%d\n"
                .formatted(junkBits, word, bits, word, word));
      }
      code.append(
          """
          s_mov_b64 s[46:47], 0;; s_mov_b32 s48, 0;; v_mov_b32 v46, 0;; v_mov_b32 v47, 0
          s_mov_b32 vcc_lo, s45;; s_bitcmp1_b32 s45, 3
          %s
          v_mov_b32 v46, %s46;; v_mov_b32 v47, %s47;; v_mov_b32 v48, s48;; v_mov_b32 v49, src_scc
          buffer_store_dwordx4 v[46:49], off, s[0:3], 0 offset:%d
          """
              .formatted(text(opcode, file), file, file, Integer.BYTES * STORED_WORDS * sample));
    }
    return Guest.run("workgroup: [1, 1, 1]", code.toString());
  }

  private static String text(Opcode opcode, String file) {
    List<String> operands = new ArrayList<>();
    if (opcode.has(Role.DST)) {
      operands.add(register(opcode.type(Role.DST), file, 46));
    }
    if (opcode.has(Role.MASK_DST)) {
      operands.add("s48");
    }
    for (Role source : opcode.sources()) {
      operands.add(register(opcode.type(source), file, 40 + 2 * opcode.sources().indexOf(source)));
    }
    return opcode.mnemonic() + " " + String.join(", ", operands);
  }

  private static String register(OperandType type, String file, int first) {
    if (type == OperandType.MASK) {
      return "s" + first;
    }
    return type.dwords(Integer.SIZE) == 1
        ? file + first
        : "%s[%d:%d]".formatted(file, first, first + 1);
  }
}
