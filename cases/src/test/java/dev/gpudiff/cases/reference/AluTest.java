package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Each row's value is worked out from the ISA's rules and the guest's page. */
public class AluTest {
  private static final int MINUS_ZERO = 0x8000_0000;
  private static final int ONE = 0x3f80_0000;
  private static final int INFINITY = 0x7f80_0000;
  private static final int DEFAULT_NAN = 0xffc0_0000;
  private static final int SIGNALLING = 0x7f80_0001;
  private static final int QUIET = 0x7fc0_0002;
  private static final String IEEE = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 1;; ";

  /** The code, {@code s21}, {@code s22}, then {@code s20} and SCC afterwards. */
  @DataProvider
  public Object[][] scalar() {
    return new Object[][] {
      {"s_addc_u32 s20, s21, s22", -1, 1, 0, 1},
      {"s_cmp_eq_u32 0, 0;; s_subb_u32 s20, s21, s22", 5, 5, -1, 1},
      {"s_mov_b32 s20, s21;; s_addk_i32 s20, 1", 0x7fff_ffff, 0, MINUS_ZERO, 1},
      {"s_mov_b32 s20, s21;; s_mulk_i32 s20, 0xfffe", 3, 0, -6, 0},
      {"s_sub_i32 s20, s21, s22", MINUS_ZERO, 1, 0x7fff_ffff, 1},
      {"s_lshl2_add_u32 s20, s21, s22", 0x4000_0001, 1, 5, 1},
      {"s_absdiff_i32 s20, s21, s22", MINUS_ZERO, 1, 0x7fff_ffff, 1},
      {"s_min_i32 s20, s21, s22", -1, 1, -1, 1},
      {"s_max_u32 s20, s21, s22", 1, -1, -1, 0},
      {"s_mul_hi_i32 s20, s21, s22", -2, 0x4000_0000, -1, 0},
      {"s_bfe_i32 s20, s21, s22", 0xf00, 0x4_0008, -1, 1},
      {"s_bfe_u32 s20, s21, s22", -1, 0x40_0004, 0x0fff_ffff, 1},
      {"s_bfe_i32 s20, s21, s22", -1, 4, 0, 0},
      {"s_lshl_b32 s20, s21, s22", 2, 63, 0, 0},
      {"s_bfm_b32 s20, s21, s22", 35, 4, 0x70, 0},
      {"s_wqm_b32 s20, s21", 0x8000_0120, 0, 0xf000_0ff0, 1},
      {"s_quadmask_b32 s20, s21", 0x8000_0120, 0, 0x86, 1},
      {"s_flbit_i32 s20, s21", 0xffff_0000, 0, 16, 0},
      {"s_ff0_i32_b32 s20, s21", -1, 0, -1, 0},
      {"s_bcnt0_i32_b32 s20, s21", 7, 0, 29, 1},
      {"s_bitset0_b32 s21, s22;; s_mov_b32 s20, s21", 15, 33, 13, 0},
      {"s_bitreplicate_b64_b32 s[20:21], s21", 5, 0, 0x33, 0},
      {"s_pack_lh_b32_b16 s20, s21, s22", 0x1111_2222, 0x3333_4444, 0x3333_2222, 0},
      {"s_mov_b32 s20, 0;; s_cmp_eq_u64 s[20:21], 1.0", 0x3ff0_0000, 0, 0, 1},
      {"s_mov_b32 s20, 0;; s_cmpk_lt_u32 s21, 0xffff", 0x1_0000, 0, 0, 0},
      {"s_mov_b32 s20, 9;; s_cmov_b32 s20, s21", 1, 0, 9, 0},
      {"s_mov_b32 m0, 1;; s_movrels_b32 s20, s21", 1, 2, 2, 0},
      {"s_andn1_saveexec_b32 s23, s21;; s_mov_b32 s20, exec_lo", 0xff00, 0, 0xffff_00ff, 1},
      {"s_round_mode 6;; s_getreg_b32 s20, hwreg(HW_REG_MODE)", 0, 0, 0x1c6, 0},
    };
  }

  @Test(dataProvider = "scalar")
  public void computesScalars(String code, int a, int b, int result, int scc) {
    Guest guest =
        Guest.run(
            "",
            """
            s_mov_b32 s21, %d;; s_mov_b32 s22, %d;; s_cmp_eq_u32 0, 1
            %s
            v_mov_b32 v2, s20;; v_mov_b32 v3, src_scc
            buffer_store_dwordx2 v[2:3], off, s[0:3], 0
            """
                .formatted(a, b, code));
    assertThat(guest.outs(2)).containsExactly(result, scc);
  }

  /** The code, {@code v2} to {@code v4}, and {@code v1}, which starts as 0x55555555, afterwards. */
  @DataProvider
  public Object[][] integers() {
    return new Object[][] {
      {"v_mul_u32_u24 v1, v2, v3", 0xff80_0000, 2, 0, 0x0100_0000},
      {"v_mul_i32_i24 v1, v2, v3", 0x80_0000, 2, 0, 0xff00_0000},
      {"v_mad_u32_u24 v1, v2, v3, v4 clamp", 0xff_ffff, 0xff_ffff, 0, -1},
      {"v_mov_b32 v5, 0;; v_mad_u64_u32 v[0:1], s20, v2, v3, v[4:5]", 0x1_0000, 0x1_0000, 0, 1},
      {"v_mad_i64_i32 v[0:1], s20, v2, v3, 0;; v_cndmask_b32 v1, 0, 1, s20", -1, 1, 0, 1},
      {"v_sub_nc_u32 v1, v2, v3 clamp", 1, 2, 0, 0},
      {"v_add_nc_i32 v1, v2, v3 clamp", 0x7fff_ffff, 2, 0, 0x7fff_ffff},
      {
        "v_sub_co_u32 v5, vcc_lo, v2, v3;; v_subrev_co_ci_u32 v1, vcc_lo, v2, v4, vcc_lo",
        1,
        2,
        9,
        7
      },
      {"v_mul_lo_u16 v1, v2, v3", 0xffff, 0xffff, 0, 0x5555_0001},
      {"v_add_nc_i16 v1, v2, v3 op_sel:[1,0,1] clamp", 0x7ff0_0000, 0x100, 0, 0x7fff_5555},
      {"v_ashrrev_i16 v1, v2, v3", 17, 0x8000, 0, 0x5555_c000},
      {"v_pk_sub_u16 v1, v2, v3 op_sel:[1,0] op_sel_hi:[0,1] clamp", 0x9_0002, 0x3_0004, 0, 5},
      {"v_med3_i32 v1, v2, v3, v4", 7, -5, 3, 3},
      {"v_bfe_u32 v1, v2, v3, v4", 0xabcd_ef12, 20, 16, 0xabc},
      {"v_bfe_u32 v1, v2, v3, v4", 0xabcd_ef12, 20, 32, 0},
      {"v_bfe_i32 v1, v2, v3, v4", 0xabcd_ef12, 20, 16, 0xffff_fabc},
      {"v_alignbyte_b32 v1, v2, v3, v4", 0x1122_3344, 0x5566_7788, 5, 0x4455_6677},
      {"v_perm_b32 v1, v2, v3, v4", 0x1122_3344, 0x8066_7788, 0x0c09_0d06, 0x00ff_ff22},
      {"v_ffbh_i32 v1, v2", -1, 0, 0, -1},
      {"v_lerp_u8 v1, v2, v3, v4", 0xff01_0102, 0xff02_0203, 0x100, 0xff01_0202},
      {"v_msad_u8 v1, v2, v3, v4", 0x0a0a_0a0a, 0x0001_0014, 100, 119},
      {"v_sad_hi_u8 v1, v2, v3, v4", 3, 0x0500, 1, 0x8_0001},
      {
        "v_qsad_pk_u16_u8 v[6:7], v[2:3], v4, 0;; v_mov_b32 v1, v7",
        0x0403_0201,
        0x0605,
        0,
        0xf_0012
      },
      {
        "v_mov_b32 v5, 0;; v_mqsad_u32_u8 v[6:9], v[2:3], v4, v[2:5];; v_mov_b32 v1, v7",
        0x900,
        50,
        1,
        58
      },
      {"v_dot4_i32_i8 v1, v2, v3, v4", 0xff02_0304, 0x0101_01fe, 10, 6},
      {"v_dot8_u32_u4 v1, v2, v3, v4 clamp", -1, -1, -9, -1},
      {"v_sat_pk_u8_i16 v1, v2", 0x0100_ffff, 0, 0, 0x5555_ff00},
      {"v_cvt_pk_i16_i32 v1, v2, v3", -70_000, 70_000, 0, 0x7fff_8000},
      {
        "v_mov_b32_sdwa v1, sext(v2) dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1",
        0x8000,
        0,
        0,
        0xff80_5555
      },
      {"v_mov_b32_sdwa v1, v2 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", 0x180, 0, 0, 0xffff_8000},
      {"s_mov_b32 m0, 2;; v_movrels_b32 v1, v2", 1, 2, 3, 3},
      {"s_mov_b32 m0, 1;; v_movreld_b32 v0, v3", 1, 2, 3, 2},
      {"s_mov_b32 m0, 999;; v_mov_b32 v0, 7;; v_movrels_b32 v1, v2", 1, 2, 3, 7},
      {"v_swap_b32 v2, v1", 8, 0, 0, 8},
    };
  }

  @DataProvider
  public Object[][] floats() {
    return new Object[][] {
      {"v_add_f32 v1, v2, v3", SIGNALLING, QUIET, 0, SIGNALLING},
      {IEEE + "v_subrev_f32 v1, v2, v3", SIGNALLING, QUIET, 0, 0xffc0_0001},
      {"v_sub_f32 v1, v2, v2", INFINITY, 0, 0, DEFAULT_NAN},
      {"v_fma_f32 v1, v2, v3, v4", INFINITY, 0, QUIET, DEFAULT_NAN},
      {"s_round_mode 2;; v_sub_f32 v1, v2, v2", ONE, 0, 0, MINUS_ZERO},
      {"s_round_mode 1;; v_mul_f32 v1, v2, v3", 0x0080_0000, 0x3f7f_ffff, 0, 0},
      {"s_denorm_mode 3;; v_mul_f32 v1, v2, v3", 0x0080_0000, 0x3f7f_ffff, 0, 0x0080_0000},
      {"s_denorm_mode 1;; v_mul_f32 v1, v2, 4.0", 0x0040_0000, 0, 0, 0x0100_0000},
      {"v_cmp_eq_f32 vcc_lo, v2, v3;; v_cndmask_b32 v1, 0, 1, vcc_lo", 1, MINUS_ZERO, 0, 1},
      {"v_cmp_class_f32 vcc_lo, v2, v3;; v_cndmask_b32 v1, 0, 1, vcc_lo", 1, 0x80, 0, 1},
      {
        "v_cmp_nlt_f32 vcc_lo, v2, v3;; v_cndmask_b32 v1, 0, -|v3|, vcc_lo", QUIET, 0, 0, MINUS_ZERO
      },
      {"v_min_f32 v1, v2, v3", SIGNALLING, ONE, 0, ONE},
      {IEEE + "v_min_f32 v1, v2, v3", ONE, SIGNALLING, 0, 0x7fc0_0001},
      {"v_min_f32 v1, v2, v3", 0, MINUS_ZERO, 0, MINUS_ZERO},
      {"v_med3_f32 v1, v2, v3, 2.0", ONE, QUIET, 0, ONE},
      {"v_mul_legacy_f32 v1, v2, v3", MINUS_ZERO, INFINITY, 0, 0},
      {"v_add_f32 v1, v2, v2 mul:4", ONE, 0, 0, 0x4100_0000},
      {IEEE + "v_add_f32 v1, v2, v2 mul:4", ONE, 0, 0, 0x4000_0000},
      {"v_add_f32 v1, v2, v2 clamp", QUIET, 0, 0, 0},
      {
        "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 8, 1), 0;; v_add_f32 v1, v2, v2 clamp",
        QUIET,
        0,
        0,
        QUIET
      },
      {"v_cvt_u32_f32 v1, -5.5", 0, 0, 0, 0},
      {"v_cvt_u32_f32 v1, 1e10", 0, 0, 0, -1},
      {"v_cvt_rpi_i32_f32 v1, v2", 0x3eff_fffe, 0, 0, 0},
      {"s_round_mode 3;; v_cvt_f32_u32 v1, v2", -1, 0, 0, 0x4f7f_ffff},
      {"v_cvt_pkrtz_f16_f32 v1, 100000.0, v2", SIGNALLING, 0, 0, 0x7e00_7bff},
      {"v_cvt_pknorm_i16_f32 v1, -2.0, 0.5", 0, 0, 0, 0x4000_8001},
      {"v_cvt_pk_u8_f32 v1, 2.5, v2, v3", 5, -1, 0, 0xffff_02ff},
      {"v_cvt_off_f32_i4 v1, v2", 8, 0, 0, 0xbf00_0000},
      {"v_fract_f32 v1, v2", 0x8080_0000, 0, 0, 0x3f7f_ffff},
      {"v_ceil_f32 v1, -0.5", 0, 0, 0, MINUS_ZERO},
      {"v_frexp_exp_i16_f16 v1, v2", 1, 0, 0, 0x5555_ffe9},
      {"v_ldexp_f16 v1, v2, v3", 0x3c00, 0xffe8, 0, 0x5555_0001},
      {
        "v_pk_fma_f16 v1, v2, v3, v4 neg_hi:[1,0,0]",
        0x4000_4200,
        0x4000_4000,
        0x3c00_3c00,
        0xc200_4700
      },
      {
        "v_fma_mixhi_f16 v1, v2, v3, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,1]",
        0x4200_0000,
        0x4000_0000,
        0,
        0x4700_5555
      },
      {"v_dot2_f32_f16 v1, v2, v3, 1.0", 0x4000_4200, 0x4000_4000, 0, 0x4130_0000},
      {"v_cubeid_f32 v1, 1.0, -4.0, 2.0", 0, 0, 0, 0x4040_0000},
      {"v_cubetc_f32 v1, 1.0, -4.0, 2.0", 0, 0, 0, 0xc000_0000},
      {"v_cubema_f32 v1, 1.0, -4.0, 2.0", 0, 0, 0, 0xc100_0000},
      {"v_rcp_f32 v1, v2", 0x8000_0001, 0, 0, 0xff80_0000},
      {"v_log_f32 v1, -1.0", 0, 0, 0, DEFAULT_NAN},
      {"v_exp_f32 v1, -2.0", 0, 0, 0, 0x3e80_0000},
      {"v_sqrt_f32 v1, 9.0", 0, 0, 0, 0x4040_0000},
      {"v_sin_f32 v1, -0.5", 0, 0, 0, 0},
      {"v_cos_f32 v1, 1000.5", 0, 0, 0, 0xbf80_0000},
      {"v_trig_preop_f64 v[0:1], 1.0, 0", 0, 0, 0, 0x3fe4_5f30},
    };
  }

  @Test(dataProvider = "integers")
  public void computesIntegers(String code, int a, int b, int c, int result) {
    assertThat(vector("", code, a, b, c)).isEqualTo(result);
  }

  @Test(dataProvider = "floats")
  public void computesFloats(String code, int a, int b, int c, int result) {
    assertThat(vector("", code, a, b, c)).isEqualTo(result);
  }

  @Test
  public void madRoundsItsProductAndFmaDoesNot() {
    int factor = 0x3f80_0800; // 1 + 2^-12, whose square is 1 + 2^-11 + 2^-24.
    String arch = "arch: gfx1013";
    assertThat(vector(arch, "v_mad_f32 v1, v2, v2, -1.0", factor, 0, 0)).isEqualTo(0x3a00_0000);
    assertThat(vector(arch, "v_fma_f32 v1, v2, v2, -1.0", factor, 0, 0)).isEqualTo(0x3a00_0400);
  }

  private static int vector(String keys, String code, int a, int b, int c) {
    String setUp =
        "v_mov_b32 v1, 0x55555555;; v_mov_b32 v2, %d;; v_mov_b32 v3, %d;; v_mov_b32 v4, %d;; ";
    return Guest.storingV1(keys, setUp.formatted(a, b, c) + code).out(0);
  }
}
