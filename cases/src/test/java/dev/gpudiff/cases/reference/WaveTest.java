package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.Instruction;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Lanes, waves and control flow. */
public class WaveTest {
  private static final String SOME_OFF = "s_bitset0_b64 exec, 2;; ";
  private static final int KEPT = 99;

  /** Code for a wave64 in which {@code v1} starts as 99, and what each lane must end with. */
  @DataProvider
  public Object[][] lanes() {
    return new Object[][] {
      row("v_mbcnt_lo_u32_b32 v1, -1, 5;; v_mbcnt_hi_u32_b32 v1, -1, v1", lane -> lane + 5),
      row("v_mov_b32 v1, v0 row_shr:1", lane -> lane % 16 == 0 ? KEPT : lane - 1),
      row("v_mov_b32 v1, v0 row_shl:2 bound_ctrl:1", lane -> lane % 16 > 13 ? 0 : lane + 2),
      row(
          "v_mov_b32 v1, v0 row_ror:1 row_mask:4 bank_mask:1",
          lane -> lane == 32 ? 47 : lane > 32 && lane < 36 ? lane - 1 : KEPT),
      row("v_mov_b32 v1, v0 row_half_mirror", lane -> lane / 8 * 8 + 7 - lane % 8),
      row(SOME_OFF + "v_mov_b32 v1, v0 row_share:2", lane -> lane < 16 ? KEPT : lane / 16 * 16 + 2),
      row(SOME_OFF + "v_mov_b32 v1, v0 row_xmask:1 fi:1", lane -> lane == 2 ? KEPT : lane ^ 1),
      row("v_mov_b32 v1, v0 dpp8:[7,6,5,4,3,2,1,0]", lane -> lane ^ 7),
      row(
          "v_permlanex16_b32 v1, v0, 0, -1",
          lane -> (lane / 16 ^ 1) * 16 + (lane % 16 < 8 ? 0 : 15)),
      row("ds_swizzle_b32 v1, v0 offset:swizzle(SWAP,16)", lane -> lane ^ 16),
      row("ds_swizzle_b32 v1, v0 offset:0xc020", lane -> lane / 32 * 32 + (lane + 1) % 32),
      row(
          SOME_OFF + "ds_bpermute_b32 v1, v20, v0 offset:4",
          lane -> lane == 1 ? 0 : lane == 2 ? KEPT : lane / 32 * 32 + (lane + 1) % 32),
      row("v_mov_b32 v2, 8;; ds_permute_b32 v1, v2, v0", lane -> lane % 32 == 2 ? lane + 29 : 0),
      row("v_readlane_b32 s20, v0, 40;; v_writelane_b32 v1, s20, 3", lane -> lane == 3 ? 40 : KEPT),
      row(
          "s_lshl_b64 exec, -1, 35;; v_readfirstlane_b32 s20, v0;; v_mov_b32 v1, s20",
          lane -> lane < 35 ? KEPT : 35),
      row(
          "s_mov_b64 exec, 0xffff;; v_cmp_eq_u32 vcc, v0, v0;; v_mov_b32 v1, vcc_lo",
          lane -> lane < 16 ? 0xffff : KEPT),
      row("v_cmpx_gt_u32 40, v0;; v_mov_b32 v1, exec_hi", lane -> lane < 40 ? 0xff : KEPT),
      row(
          """
          s_mov_b32 s21, 0
          s_subvector_loop_begin s20, done
          half:;; s_add_u32 s21, s21, 1;; v_mov_b32 v1, s21
          s_subvector_loop_end s20, half
          done:""",
          lane -> 1 + lane / 32),
      row(
          """
          s_call_b64 s[20:21], twice;; s_branch done
          twice:;; v_add_nc_u32 v1, v0, v0;; s_setpc_b64 s[20:21]
          done:""",
          lane -> 2 * lane),
    };
  }

  @Test(dataProvider = "lanes")
  public void movesDataAcrossLanes(String code, IntUnaryOperator expected) {
    Guest guest =
        Guest.storingV1("wave: 64", "v_mov_b32 v1, 99;; " + code + ";; s_mov_b64 exec, -1");
    assertThat(guest.outs(64)).containsExactly(IntStream.range(0, 64).map(expected).toArray());
  }

  @Test
  public void aBarrierOrdersAPartialWaveToo() {
    Guest guest =
        Guest.storingV1(
            "workgroup: [70, 1, 1];; lds: 512",
            "ds_write_b32 v20, v0;; s_barrier;; v_sub_nc_u32 v2, 276, v20;; ds_read_b32 v1, v2");
    assertThat(guest.outs(70)).containsExactly(IntStream.range(0, 70).map(id -> 69 - id).toArray());
    assertThat(guest.result().writtenBytes()).isEqualTo(280);
  }

  @Test
  public void aBarrierDoesNotWaitForWavesThatEnded() {
    Guest guest =
        Guest.storingV1(
            "workgroup: [64, 1, 1]",
            "v_cmpx_gt_u32 32, v0;; s_cbranch_execnz on;; s_endpgm;; on:;; s_barrier;; v_mov_b32 v1, 1");
    assertThat(guest.out(31)).isEqualTo(1);
  }

  @Test
  public void namesTheStoreAndItsProducer() {
    Guest guest =
        Guest.run(
            "workgroup: [64, 1, 1];; groups: [2, 1, 1]",
            """
            v_not_b32 v1, v0
            s_lshl_b32 s20, s12, 8
            buffer_store_dword v1, v20, s[0:3], s20 offen
            """);
    ReferenceResult.Access store =
        guest.result().lastStore(guest.index("out", 4 * 99)).orElseThrow();
    assertThat(List.of(store.group().x(), store.wave(), store.lane())).containsExactly(1, 1, 3);
    assertThat(store.producer().map(Instruction::mnemonic)).contains("v_not_b32");
  }

  @Test
  public void theProducerOfAFlagIsWhatComputedIt() {
    Guest guest =
        Guest.storingV1("", "s_add_u32 s20, -1, 1;; s_cselect_b32 s21, 1, 0;; v_mov_b32 v1, s21");
    ReferenceResult.Access store = guest.result().lastStore(guest.index("out", 0)).orElseThrow();
    assertThat(store.producer().map(Instruction::mnemonic)).contains("s_add_u32");
  }

  private static Object[] row(String code, IntUnaryOperator expected) {
    return new Object[] {code, expected};
  }
}
