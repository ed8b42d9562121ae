package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Scratch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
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
      ".*(pc_|rel|exec|lane|swap|cmpx|fma[am]k|mqsad_u32|cmp_[no].*_f).*";
  private static final int SAMPLES = 6;
  private static final int SOURCE_WORDS = 6;
  private static final int SAMPLE_BYTES = 128;
  private static final int JUNK_REGISTER = 30;

  @Test
  public void junkNeverChangesADeterminedBit() {
    long open = 0;
    long written = 0;
    for (Opcode opcode : Opcodes.all().stream().filter(SoundnessTest::isArithmetic).toList()) {
      Guest guest = run(opcode);
      ReferenceResult.Finished unknown = guest.result();
      open += unknown.openBytes();
      written += unknown.writtenBytes();
      for (int junk : new int[] {-1, 0x5aa5_c639, 0xa55a_39c6}) {
        byte[] other = withJunk(guest.guestCase(), junk).bytes();
        assertThat(
                IntStream.range(0, other.length)
                    .filter(index -> other[index] != unknown.bytes()[index])
                    .filter(index -> unknown.openness(index).isEmpty()))
            .as("bytes of %s that junk changes", opcode)
            .isEmpty();
      }
    }
    assertThat(open).isPositive().isLessThan(written / 2);
  }

  private static ReferenceResult.Finished withJunk(Case original, int junk) {
    Program program = original.program();
    List<Integer> userData = new ArrayList<>(program.entry().userData());
    userData.addAll(Collections.nCopies(JUNK_REGISTER + 1 - userData.size(), junk));
    EntryState entry = new EntryState(userData, List.of(), 1, program.entry().floatMode());
    Program filled =
        new Program(
            program.code(),
            program.waveSize(),
            program.workgroup(),
            program.vgprs(),
            0,
            Scratch.NONE,
            entry);
    return (ReferenceResult.Finished)
        Reference.run(
            new Case("filled", "", "", false, filled, Dim3.ONE, original.memory(), List.of()));
  }

  private static boolean isArithmetic(Opcode opcode) {
    return ALU.contains(opcode.format())
        && Reference.supports(opcode)
        && opcode.arches().contains(Arch.GFX1030)
        && opcode.has(Role.SRC0)
        && !opcode.mnemonic().matches(NOT_ARITHMETIC);
  }

  /**
   * Sources lie in registers 40 to 45 of either file, results in 46 and 47, flags in s48. Lane n
   * stores bit n of each as a byte.
   */
  private static Guest run(Opcode opcode) {
    SplittableRandom random = new SplittableRandom(opcode.mnemonic().hashCode());
    String file = opcode.mnemonic().substring(0, 1);
    StringBuilder code = new StringBuilder();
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
          v_lshrrev_b32 v46, v0, v46;; v_lshrrev_b32 v47, v0, v47;; v_lshrrev_b32 v48, v0, v48
          v_perm_b32 v46, v47, v46, 0x0c0c0400;; v_perm_b32 v48, v49, v48, 0x04000c0c
          v_or_b32 v46, v46, v48;; v_and_b32 v46, 0x01010101, v46
          buffer_store_dword v46, v20, s[0:3], 0 offen offset:%d
          """
              .formatted(text(opcode, file), file, file, SAMPLE_BYTES * sample));
    }
    return Guest.run("", code.toString());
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
