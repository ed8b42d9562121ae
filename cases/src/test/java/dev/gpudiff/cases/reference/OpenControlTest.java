package dev.gpudiff.cases.reference;

import static dev.gpudiff.cases.reference.ReferenceResult.Reason.ATOMIC_ORDER;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.RACY;
import static dev.gpudiff.cases.reference.ReferenceResult.Reason.UNINITIALISED;
import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Branches, EXEC bits and addresses that depend on open data. */
public class OpenControlTest {
  /** Gives each lane a ticket in {@code v3}, in an open order. */
  private static final String TICKET =
      "v_mov_b32 v2, 0;; v_mov_b32 v1, 1;; global_atomic_add v3, v2, v1, s[6:7] glc\n";

  @Test
  public void aStoreOnThePathNotTakenIsOpenAndOneAfterThePathsMeetIsNot() {
    Guest guest =
        Guest.storingV1(
            "",
            """
            v_mov_b32 v1, 1;; v_mov_b32 v2, 1
            s_cmp_eq_u32 s30, 0;; s_cbranch_scc1 met
            global_store_dword v20, v1, s[6:7];; v_mov_b32 v2, 2
            met:
            global_store_dword v20, v2, s[6:7] offset:512
            """);
    assertThat(guest.reasons("aux", 0)).containsExactly(UNINITIALISED);
    assertThat(guest.reasons("aux", 128)).containsExactly(UNINITIALISED);
    assertThat(guest.dword("aux", 32)).isZero();
    assertThat(guest.out(0)).isEqualTo(1);
  }

  @Test
  public void whatFollowsAPossibleEndIsOpen() {
    Guest guest =
        Guest.storingV1(
            "", "s_cmp_eq_u32 s30, 0;; s_cbranch_scc1 on;; s_endpgm;; on:;; v_mov_b32 v1, 1");
    assertThat(guest.reasons("out", 0)).hasSize(4);
  }

  @Test
  public void aLoopWithAnOpenCountOpensItsSum() {
    Guest guest =
        Guest.storingV1(
            "",
            """
            v_mov_b32 v1, 0;; s_mov_b32 s20, 0
            again:
            v_add_nc_u32 v1, 0x100, v1;; s_add_u32 s20, s20, 1
            s_cmp_lt_u32 s20, s30;; s_cbranch_scc1 again
            """);
    assertThat(guest.reasons("out", 0)).hasSize(3);
  }

  @Test
  public void anyLaneMayBeTheOneThatStores() {
    Guest guest =
        Guest.run(
            "",
            TICKET
                + """
                v_cmp_eq_u32 vcc_lo, 0, v3;; s_and_saveexec_b32 s20, vcc_lo
                s_xor_b32 s20, exec_lo, s20;; s_cbranch_execz else
                v_lshlrev_b32 v4, 2, v0;; global_store_dword v4, v1, s[4:5]
                else:
                s_andn2_saveexec_b32 s20, s20;; v_mov_b32 v5, 2
                s_or_b32 exec_lo, exec_lo, s20
                global_store_dword v20, v1, s[4:5] offset:512
                """);
    assertThat(guest.reasons("out", 31)).hasSize(4).containsOnly(ATOMIC_ORDER);
    assertThat(guest.out(128)).isEqualTo(1);
    assertThat(guest.result().openBytes()).isEqualTo(128);
  }

  @Test
  public void aLaneThatMayBeActiveRacesWithOneThatIs() {
    Guest guest =
        Guest.run(
            "",
            "s_and_b32 s20, s30, 1;; s_or_b32 exec_lo, s20, 2;; buffer_store_dword v0, off, s[0:3], 0");
    assertThat(guest.reasons("out", 0)).hasSize(4).containsOnly(RACY);
  }

  @Test
  public void appendingOpensTheListAlone() {
    Guest guest =
        Guest.run(
            "workgroup: [64, 1, 1]",
            TICKET + "v_lshlrev_b32 v3, 2, v3;; global_store_dword v3, v0, s[4:5]");
    assertThat(guest.reasons("out", 0)).hasSize(4).containsOnly(ATOMIC_ORDER);
    assertThat(guest.dword("aux", 0)).isEqualTo(64);
    assertThat(guest.result().openBytes()).isEqualTo(1024);
    assertThat(guest.result().faultsDetermined()).isTrue();
  }

  @Test
  public void aJunkOffsetOpensItsBuffer() {
    Guest guest = Guest.run("", "buffer_store_dword v0, v9, s[0:3], 0 offen");
    assertThat(guest.result().openBytes()).isEqualTo(1024);
  }

  @Test
  public void aJunkPointerOpensEverything() {
    Guest guest = Guest.run("", "global_store_dword v9, v0, s[4:5]");
    assertThat(guest.result().openBytes()).isEqualTo(guest.result().bytes().length);
    assertThat(guest.result().faultsDetermined()).isFalse();
  }

  @Test
  public void aCompareAndSwapLoopOpensOnlyItsTarget() {
    Guest guest =
        Guest.storingV1(
            "workgroup: [40, 1, 1]",
            """
            v_mov_b32 v2, 0;; global_load_dword v5, v2, s[6:7];; s_mov_b32 s20, 0
            again:
            v_mad_u32_u24 v4, v5, 3, v0
            global_atomic_cmpswap v4, v2, v[4:5], s[6:7] glc
            v_cmp_eq_u32 vcc_lo, v4, v5;; v_mov_b32 v5, v4
            s_or_b32 s20, vcc_lo, s20;; s_andn2_b32 exec_lo, exec_lo, s20
            s_cbranch_execnz again
            s_or_b32 exec_lo, exec_lo, s20
            v_mov_b32 v1, 7
            """);
    assertThat(guest.reasons("aux", 0)).hasSize(4).containsOnly(ATOMIC_ORDER);
    assertThat(guest.outs(40)).containsOnly(7);
    assertThat(guest.result().openBytes()).isEqualTo(4);
  }

  @DataProvider
  public Object[][] waiters() {
    return new Object[][] {
      {"workgroup: [64, 1, 1]", "v_readfirstlane_b32 s20, v0"},
      {"groups: [2, 1, 1]", "s_mov_b32 s20, s12"},
    };
  }

  @Test(dataProvider = "waiters")
  public void aSpinWaitEndsWhenALaterWaveSignals(String keys, String whoAmI) {
    Guest guest =
        Guest.run(
            keys,
            whoAmI
                + """

                v_mov_b32 v2, 0;; v_mov_b32 v1, 1
                s_cmp_eq_u32 s20, 0;; s_cbranch_scc1 wait
                global_store_dword v2, v1, s[6:7];; s_endpgm
                wait:
                global_load_dword v3, v2, s[6:7] glc
                v_cmp_eq_u32 vcc_lo, 0, v3;; s_cbranch_vccnz wait
                global_store_dword v2, v1, s[4:5]
                global_store_dword v2, v3, s[4:5] offset:4
                """);
    assertThat(guest.out(0)).isEqualTo(1);
    assertThat(guest.reasons("out", 1)).containsOnly(RACY);
  }

  @Test
  public void aBarrierThatMayBeSkippedOrdersNothing() {
    Guest guest =
        Guest.storingV1(
            "workgroup: [64, 1, 1];; lds: 256",
            """
            ds_write_b32 v20, v0
            s_cmp_lg_u32 s30, 0;; s_cbranch_scc1 past;; s_barrier;; past:
            v_xor_b32 v2, 128, v20;; ds_read_b32 v1, v2
            """);
    assertThat(guest.reasons("out", 0)).containsOnly(RACY);
  }
}
