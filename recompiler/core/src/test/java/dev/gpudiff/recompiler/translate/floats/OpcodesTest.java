package dev.gpudiff.recompiler.translate.floats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.translate.Translations;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The table as a whole, and single values of the opcodes that have no oracle. */
public class OpcodesTest {
  @Test
  void everyVectorOpcodeOnFloatsIsTranslated() {
    Translations translations = Bench.translations();
    assertThat(Opcodes.all())
        .filteredOn(opcode -> opcode.mnemonic().matches("v_(?!interp).*_f(16|32|64).*"))
        .isNotEmpty()
        .allMatch(translations::has);
  }

  @DataProvider
  static Object[][] values() {
    return new Object[][] {
      {"v_cvt_pkrtz_f16_f32 v6, 100000.0, v0", 0x3f80_1fffL, 0x3c00_7bffL},
      {"v_cvt_pknorm_i16_f32 v6, -2.0, v0", 0x3f00_0000L, 0x4000_8001L},
      {"v_cvt_pk_u8_f32 v6, v0, 5, -1", 0x4020_0000L, 0xffff_02ffL},
      {"v_pack_b32_f16 v6, v0, v0 op_sel:[1,0,0]", 0x7c01_0001L, 0x0001_7c01L},
      {"v_pk_add_f16 v6, v0, v0 op_sel:[0,1] neg_hi:[1,0] clamp", 0x3400_3800L, 0x0000_3a00L},
      {"v_pk_fmac_f16 v6, v0, v0", 0x4200_4000L, 0x4880_4400L},
      {"v_dot2_f32_f16 v6, v0, v0, 1.0", 0x4200_4000L, 0x4160_0000L},
      {"v_dot2c_f32_f16 v6, v0, v0", 0x4200_4000L, 0x4150_0000L},
      {
        "v_fma_mix_f32 v6, |v0|, -v0, 1.0 op_sel:[1,0,0] op_sel_hi:[1,1,0]",
        0xc200_4000L,
        0xc0a0_0000L
      },
      {"v_fma_mixhi_f16 v6, v0, 2.0, 1.0", 0x4000_0000L, 0x4500_0000L},
      {"v_fmamk_f32 v6, v0, 0x40400000, v0", 0x4000_0000L, 0x4100_0000L},
      {"v_cubeid_f32 v6, 1.0, v0, 0.5", 0xc000_0000L, 0x4040_0000L},
      {"v_cubesc_f32 v6, v0, 1.0, 0.5", 0x4000_0000L, 0xbf00_0000L},
      {"v_cubetc_f32 v6, 1.0, v0, 0.5", 0xc000_0000L, 0xbf00_0000L},
      {"v_cubema_f32 v6, 2.0, 1.0, v0", 0xc000_0000L, 0xc080_0000L},
      {"v_mullit_f32 v6, 2.0, 2.0, v0", 0L, 0xff7f_ffffL},
      {"v_mullit_f32 v6, 2.0, 2.0, v0", 0x3f80_0000L, 0x4080_0000L},
      {"v_mad_legacy_f32 v6, v0, 0, 1.0", 0x7f80_0000L, 0x3f80_0000L},
      {"v_div_scale_f64 v[6:7], vcc_lo, 2.0, v[0:1], 4.0", 0x7ffL << 52, 0x400L << 52},
      {"v_div_fixup_f16 v6, 1.0, v0, -1.0", 0L, 0xfc00L},
    };
  }

  @Test(dataProvider = "values")
  void gives(String line, long source, long result) {
    assertThat(Bench.lane(line, FloatMode.DEFAULT, Set.of()).run(source))
        .inHexadecimal()
        .isEqualTo(result);
  }

  @DataProvider
  static Object[][] budgets() {
    return new Object[][] {
      {"v_add_f32", 42},
      {"v_mul_f32", 69},
      {"v_fma_f32", 123},
      {"v_min_f32", 21},
      {"v_cmp_lt_f32", 12},
      {"v_cvt_i32_f32", 19},
      {"v_cvt_f32_u32", 9},
      {"v_ldexp_f32", 40},
      {"v_rcp_f32", 72},
      {"v_sqrt_f32", 93},
      {"v_fma_f64", 286},
    };
  }

  /** Drivers' compile time follows these counts, so none may grow unnoticed. */
  @Test(dataProvider = "budgets")
  void staysShort(String mnemonic, int operations) {
    assertThat(Bench.lane(Bench.line(mnemonic), Bench.KEEPING, Bench.ROUNDING_HOST).inlined())
        .filteredOn(node -> node.op() != Op.AS_BITS && node.op() != Op.AS_FLOAT)
        .size()
        .as(mnemonic)
        .isLessThanOrEqualTo(operations);
  }
}
