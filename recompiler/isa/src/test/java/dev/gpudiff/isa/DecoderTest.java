package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Operand.Vgpr;
import java.util.Optional;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What the printed text cannot show: roles, the bits of constants, and errors. */
public class DecoderTest {
  private static final Target WAVE64 = new Target(Arch.GFX1030, 64);

  private static Instruction decode(String text) {
    return WAVE64.decode(WAVE64.assemble(text));
  }

  @DataProvider
  Object[][] constants() {
    return new Object[][] {
      {"v_mov_b32 v0, -1", 0xffffffffL},
      {"v_mov_b32 v0, 1.0", 0x3f800000L},
      {"v_add_f16 v0, 1.0, v0", 0x3c00L},
      {"v_add_f16 v0, -2, v0", 0xfffffffeL},
      {"v_add_nc_u16 v0, 1.0, v0", 0x3f800000L},
      {"v_pk_add_f16 v0, -4.0, v0", 0xc400L},
      {"v_pk_add_u16 v0, 2.0, v0", 0x40000000L},
      {"v_pk_add_u16 v0, 0x12345678, v0", 0x12345678L},
      {"v_fma_mix_f32 v0, 1.0, v0, v0", 0x3f800000L},
      {"v_fma_mix_f32 v0, 1.0, v0, v0 op_sel_hi:[1,0,0]", 0x3c00L},
      {"s_mov_b64 s[0:1], -1", -1L},
      {"s_mov_b64 s[0:1], 1.0", 0x3ff0000000000000L},
      {"s_mov_b64 s[0:1], 0x80000000", 0x80000000L},
      {"s_ashr_i64 s[0:1], 0x80000000, 1", 0xffffffff80000000L},
      {"v_floor_f64 v[0:1], 1.5", 0x3ff8000000000000L},
      {"v_floor_f64 v[0:1], 5", 5L},
      {"s_setreg_imm32_b32 hwreg(HW_REG_MODE), 3", 3L},
    };
  }

  @Test(dataProvider = "constants")
  void aConstantIsReadAtItsOperandsType(String text, long bits) {
    assertThat(((Operand.Constant) decode(text).operand(Role.SRC0)).bits()).isEqualTo(bits);
  }

  @Test
  void impliedOperandsAreThere() {
    Sgpr vcc = new Sgpr(Sgpr.VCC_LO, 2);
    assertThat(decode("v_add_co_ci_u32 v1, v2, v3").operands())
        .contains(entry(Role.MASK_DST, vcc), entry(Role.SRC2, vcc));
    assertThat(decode("v_fmac_f32 v1, v2, s3").operand(Role.SRC2)).isEqualTo(new Vgpr(1, 1));
    assertThat(decode("s_addk_i32 s5, 1").operand(Role.SRC0)).isEqualTo(new Sgpr(5, 1));
    assertThat(decode("v_fmamk_f32 v1, v2, 7, v3").operands())
        .contains(entry(Role.SRC1, new Operand.Constant(255, 7)), entry(Role.SRC2, new Vgpr(3, 1)));
  }

  @Test
  void anAtomicReturnsOnlyWithGlc() {
    String atomic = "buffer_atomic_cmpswap v[4:5], off, s[0:3], 0";
    assertThat(decode(atomic).operands()).containsOnlyKeys(Role.DATA, Role.BASE, Role.SOFFSET);
    assertThat(decode(atomic + " glc").operand(Role.DST)).isEqualTo(new Vgpr(4, 1));
  }

  @Test
  void aSelectExtendsSignsThoughLlvmDoesNot() {
    String text =
        "v_cndmask_b32_sdwa v0, sext(v1), sext(-|v2|), vcc dst_sel:DWORD dst_unused:UNUSED_PAD"
            + " src0_sel:BYTE_1 src1_sel:WORD_0";
    assertThat(decode(text).fields())
        .contains(entry(Field.SEXT, 3), entry(Field.NEG, 2), entry(Field.ABS, 2));
    assertThat(Printer.print(decode(text))).isEqualTo(text);
  }

  @Test
  void opSelIsKeptWhereLlvmDropsIt() {
    String text = "v_mul_lo_u16 v0, v1, v2 op_sel:[0,1,1]";
    assertThat(WAVE64.assemble(text)).containsExactly(0xd7055000, 0x00020501);
    assertThat(decode(text).field(Field.OP_SEL)).isEqualTo(0b1010);
    assertThat(Printer.print(decode(text))).isEqualTo(text);
  }

  @DataProvider
  Object[][] faults() {
    return new Object[][] {
      {new int[] {}, "lies past the end"},
      {new int[] {0x7e0002ff}, "runs past the end"},
      {new int[] {0xffffffff}, "0xffffffff starts no instruction"},
      {new int[] {0x3e000000}, "gfx1030 has no VOP2 opcode 31"},
      {new int[] {0x7ffe2f00}, "DST of v_trunc_f64 runs past v255"},
      {new int[] {0xbe800401}, "must start at a multiple of 2"},
      {new int[] {0x7e0002d1}, "reserved code 209"},
      {new int[] {0x7e0002fa, 0xff013001}, "0x130 is not a DPP control"},
      {new int[] {0x7e0002f9, 0x00071601}, "reserved SDWA selector"},
      {new int[] {0xd51b8000, 0x00020501}, "v_and_b32 has a modifier"},
    };
  }

  @Test(dataProvider = "faults")
  void namesWhatIsWrong(int[] words, String message) {
    assertThatExceptionOfType(DecodeException.class)
        .isThrownBy(() -> WAVE64.decode(words))
        .withMessageContaining(message);
  }

  @Test
  void garbageDecodesAndPrintsOrIsRefused() {
    Random random = new Random(3);
    int decoded = 0;
    for (int turn = 0; turn < 100_000; turn++) {
      int[] words = random.ints(1 + random.nextInt(5)).toArray();
      Optional<Instruction> instruction = WAVE64.tryDecode(words);
      if (instruction.isPresent()) {
        decoded++;
        assertThat(Printer.print(instruction.get())).startsWith(instruction.get().mnemonic());
        assertThat(instruction.get().size()).isLessThanOrEqualTo(4 * words.length);
      }
    }
    assertThat(decoded).isBetween(10_000, 90_000);
  }
}
