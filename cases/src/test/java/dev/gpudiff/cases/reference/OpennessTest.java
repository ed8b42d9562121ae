package dev.gpudiff.cases.reference;

import static dev.gpudiff.cases.reference.ReferenceResult.Reason.APPROXIMATE;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.ATOMIC_ORDER;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.CLOCK;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.DISPUTED;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.RACY;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.UNINITIALISED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Which data is open. {@code v9} and {@code s30} are never written. */
public class OpennessTest {
  private static final String TWO_WAVES = "workgroup: [64, 1, 1];; lds: 512";
  private static final String TWO_GROUPS = "workgroup: [1, 1, 1];; groups: [2, 1, 1]";
  private static final String ZERO = "v_mov_b32 v2, 0;; ";

  @DataProvider
  public Object[][] open() {
    return new Object[][] {
      {"", "v_mov_b32 v1, v9", UNINITIALISED, 4},
      {"", "v_add_nc_u16 v9, v0, v0;; v_mov_b32 v1, v9", UNINITIALISED, 2},
      {"", "v_and_b32 v1, 0x100, v9;; v_add_nc_u32 v1, 0xff00, v1", UNINITIALISED, 3},
      {"", "v_lshlrev_b32 v1, v9, 1", UNINITIALISED, 4},
      {"", "v_cndmask_b32 v1, 1, 2, s30", UNINITIALISED, 1},
      {"lds: 128", "ds_read_b32 v1, v20", UNINITIALISED, 4},
      {"scratch: 4", ZERO + "scratch_load_dword v1, v2, off", UNINITIALISED, 4},
      {"", "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s30;; v_cvt_f32_u32 v1, -1", UNINITIALISED, 4},
      {
        "",
        "s_mov_b32 m0, s30;; v_mov_b32 v22, 0;; v_movreld_b32 v21, 1;; v_mov_b32 v1, v22",
        UNINITIALISED,
        4
      },
      {"", "s_memtime s[20:21];; v_mov_b32 v1, s20", CLOCK, 4},
      {"", "s_max_i32 s20, 3, 3;; v_mov_b32 v1, src_scc", DISPUTED, 4},
      {"", "v_exp_f32 v1, 0.5;; v_mul_f32 v1, v1, v1", APPROXIMATE, 4},
      {"", "v_sin_f32 v2, 0.1;; v_sin_f32 v3, 0.1000001;; v_sub_f32 v1, v2, v3", APPROXIMATE, 4},
      {"lds: 4", ZERO + "ds_write_b32 v2, v0;; ds_read_b32 v1, v2", RACY, 4},
      {TWO_WAVES, "ds_write_b32 v20, v0;; v_xor_b32 v2, 128, v20;; ds_read_b32 v1, v2", RACY, 4},
      {
        TWO_WAVES,
        "v_xor_b32 v2, 128, v20;; global_load_dword v1, v2, s[6:7];; global_store_dword v20, v0, s[6:7]",
        RACY,
        4
      },
      {TWO_GROUPS, "v_mov_b32 v1, s12", RACY, 4},
      {"", ZERO + "global_atomic_add v1, v2, v0, s[6:7] glc", ATOMIC_ORDER, 4},
      {
        "",
        ZERO + "global_atomic_swap v2, v0, s[6:7];; global_load_dword v1, v2, s[6:7]",
        ATOMIC_ORDER,
        4
      },
      {
        TWO_WAVES,
        "s_mov_b32 m0, 0;; " + ZERO + "ds_write_b32 v2, v2;; s_barrier;; ds_append v1",
        ATOMIC_ORDER,
        4
      },
    };
  }

  @Test(dataProvider = "open")
  public void opens(String keys, String code, ReferenceResult.Reason reason, int bytes) {
    Guest guest = Guest.storingV1(keys, code);
    assertThat(guest.reasons("out", 0)).hasSize(bytes).containsOnly(reason);
    assertThat(guest.reasons("out", 100)).isEmpty();
  }

  @DataProvider
  public Object[][] determined() {
    return new Object[][] {
      {"", "v_add_nc_u16 v9, 3, 4;; v_and_b32 v1, 0xffff, v9", 7},
      {"", "v_add_nc_u16 v9, 3, 4;; v_mul_lo_u32 v1, v9, v9;; v_lshlrev_b32 v1, 16, v1", 49 << 16},
      {"", "v_mad_u32_u24 v1, v9, 0, 7", 7},
      {"", "v_xor_b32 v1, v9, v9", 0},
      {"", "v_mov_b32 v8, 1;; v_mad_u64_u32 v[1:2], null, 2, 3, v[8:9]", 7},
      {"", "s_mov_b32 vcc_lo, -1;; v_cndmask_b32 v1, v9, 7, vcc_lo", 7},
      {"", "v_cndmask_b32 v1, 7, 7, s30", 7},
      {"", "v_perm_b32 v1, v9, 7, 0x0c0c0c00", 7},
      {"", "v_writelane_b32 v9, 7, 5;; v_readlane_b32 s20, v9, 5;; v_mov_b32 v1, s20", 7},
      {
        "scratch: 4",
        ZERO
            + "v_add_nc_u16 v9, 3, 4;; scratch_store_dword v2, v9, off\n"
            + "scratch_load_dword v1, v2, off;; v_bfe_u32 v1, v1, 0, 16",
        7
      },
      {"", "s_max_i32 s20, 4, 3;; v_mov_b32 v1, src_scc", 1},
      {TWO_GROUPS, "v_mov_b32 v1, 7", 7},
      {TWO_WAVES, ZERO + "v_mov_b32 v3, 7;; ds_write_b32 v2, v3;; ds_read_b32 v1, v2", 7},
      {
        TWO_WAVES,
        ZERO
            + "global_atomic_add v2, v0, s[6:7];; global_atomic_sub v2, v20, s[6:7]\n"
            + "s_barrier;; global_load_dword v1, v2, s[6:7]",
        -3 * 63 * 32
      },
      {
        TWO_WAVES,
        ZERO
            + "v_mov_b32 v3, 9;; global_atomic_inc v2, v3, s[6:7]\n"
            + "s_barrier;; global_load_dword v1, v2, s[6:7]",
        4
      },
      {TWO_WAVES, "global_atomic_add v1, v20, v0, s[6:7] glc", 0},
      {TWO_WAVES, ZERO + "global_atomic_or v1, v2, v2, s[6:7] glc", 0},
      {"", "v_rcp_f32 v1, 3.0;; v_mul_f32 v1, 100.0, v1;; v_cvt_u32_f32 v1, v1", 33},
    };
  }

  @Test(dataProvider = "determined")
  public void keepsDetermined(String keys, String code, int expected) {
    Guest guest = Guest.storingV1(keys, code);
    assertThat(guest.out(0)).isEqualTo(expected);
    assertThat(guest.result().openBytes()).isZero();
  }

  @Test
  public void atomicsOfTwoKindsDoNotCommute() {
    Guest guest =
        Guest.run(
            TWO_GROUPS,
            "v_mov_b32 v1, 1;; global_atomic_add v0, v1, s[6:7];; global_atomic_xor v0, v1, s[6:7]");
    assertThat(guest.reasons("aux", 0)).hasSize(4).containsOnly(ATOMIC_ORDER);
  }

  @DataProvider
  public Object[][] approximations() {
    return new Object[][] {
      {"v_rcp_f16 v1, 3.0;; buffer_store_short v1, off, s[0:3], 0", 2},
      {"v_log_f32 v1, 3.0;; buffer_store_dword v1, off, s[0:3], 0", 4},
      {"v_rsq_f64 v[2:3], 2.0;; buffer_store_dwordx2 v[2:3], off, s[0:3], 0", 8},
    };
  }

  @Test(dataProvider = "approximations")
  public void boundsAnApproximationsOwnResult(String code, int size) {
    Guest guest = Guest.run(TWO_WAVES, code);
    int start = guest.index("out", 0);
    assertThat(guest.result().openBytes()).isEqualTo(size);
    assertThat(guest.result().openness(start + size - 1).orElseThrow().bound())
        .contains(new ReferenceResult.Bound(start, size, size == Long.BYTES ? 1 << 29 : 1));
  }

  @Test
  public void givesNoBoundWhenTheSourceVariesToo() {
    Guest guest = Guest.storingV1("", "v_sqrt_f32 v1, 5000.0;; v_exp_f32 v1, v1");
    assertThat(guest.result().openness(guest.index("out", 0)))
        .contains(new ReferenceResult.Openness(APPROXIMATE, Optional.empty(), Optional.empty()));
  }
}
