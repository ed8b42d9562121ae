package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Opcodes;
import java.util.List;
import java.util.Optional;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Permitted sets, early reads and standings. */
public class HardwareTest {
  private static final String ONE_LANE = "workgroup: [1, 1, 1]";
  private static final String NANS = "v_mov_b32 v2, 0x7fc00011;; v_mov_b32 v3, 0x7fc00022;; ";
  private static final String AUX = "s_mov_b64 s[20:21], s[0:1];; s_mov_b64 s[22:23], s[2:3];; ";
  private static final String FOUR =
      "v_mov_b32 v2, 21;; v_mov_b32 v3, 22;; v_mov_b32 v4, 23;; v_mov_b32 v5, 24;; ";
  private static final String COUNTERS = FOUR + "ds_write_b128 v0, v[2:5];; ";

  /** Puts 21 and 22 at byte 0 and 23 at byte 32, then interleaves eight records of 8 bytes. */
  private static final String SWIZZLED =
      FOUR
          + """
          buffer_store_dwordx2 v[2:3], off, s[8:11], 0
          buffer_store_dword v4, off, s[8:11], 0 offset:32
          s_or_b32 s9, s9, 0x80080000;; s_mov_b32 s11, 0x11016fac
          """;

  @DataProvider
  public Object[][] disputes() {
    String console = ONE_LANE + ";; arch: gfx1013;; lds: 16";
    String lds = ONE_LANE + ";; lds: 16";
    return new Object[][] {
      {ONE_LANE, NANS + "v_max_f32 v1, v2, v3", Dispute.TWO_NANS, 0x7fc0_0011L, 0x7fc0_0022L},
      {
        ONE_LANE,
        NANS + "v_max_f32 v1, v2, v3;; v_and_b32 v1, 0xff, v1",
        Dispute.TWO_NANS,
        0x11L,
        0x22L
      },
      {
        ONE_LANE,
        "s_max_u32 s20, 3, 3;; s_cselect_b32 s20, 5, 9;; v_mov_b32 v1, s20",
        Dispute.MAX_TIE,
        9L,
        5L
      },
      {
        ONE_LANE,
        "v_mov_b32 v2, 3;; v_pk_add_u16 v1, v2, v2 neg_hi:[1,0]",
        Dispute.PACKED_INTEGER_NEG,
        6L,
        0x8000_0006L
      },
      {
        ONE_LANE + ";; lds: 8",
        "v_mov_b32 v0, 0;; v_mov_b32 v2, 7;; v_mov_b32 v3, 8;; ds_write_b64 v0, v[2:3];; s_mov_b32 m0, 4;; ds_append v1",
        Dispute.APPEND_BASE,
        7L,
        8L
      },
      {lds, COUNTERS + "s_mov_b32 m0, 0x80000;; ds_consume v1", Dispute.APPEND_HIGH_BASE, 21L, 23L},
      {
        lds,
        COUNTERS + "ds_write2_b32 v0, v4, v5 offset0:1 offset1:1;; ds_read_b32 v1, v0 offset:4",
        Dispute.EQUAL_OFFSETS,
        23L,
        24L
      },
      {
        lds,
        COUNTERS + "ds_write2st64_b64 v0, v[2:3], v[4:5];; ds_read_b32 v1, v0 offset:4",
        Dispute.EQUAL_OFFSETS,
        22L,
        24L
      },
      {
        ONE_LANE,
        SWIZZLED + "buffer_load_dword v1, off, s[8:11], 0 offset:4",
        Dispute.UNINDEXED_SWIZZLE,
        22L,
        23L
      },
      {
        ONE_LANE,
        SWIZZLED + "buffer_load_dwordx2 v[0:1], v0, s[8:11], 0 idxen",
        Dispute.WIDE_SWIZZLE,
        22L,
        23L
      },
      {
        ONE_LANE,
        SWIZZLED
            + "tbuffer_load_format_xy v[0:1], v0, s[8:11], 0 format:[BUF_FMT_32_32_UINT] idxen",
        Dispute.WIDE_SWIZZLE,
        22L,
        23L
      },
      {
        ONE_LANE,
        "s_denorm_mode 0;; v_mov_b32 v2, 3;; v_pack_b32_f16 v1, v2, 0",
        Dispute.PACK_DENORMALS,
        0L,
        3L
      },
      {ONE_LANE, "v_mov_b32 v2, 3;; v_cubesc_f32 v1, v2, 0, 1.0", Dispute.CUBE_DENORMALS, 3L, 0L},
      {ONE_LANE, "v_cvt_rpi_i32_f32 v1, 0x3effffff", Dispute.HALF_UP_SUM, 0L, 1L},
      {ONE_LANE, "v_cvt_f32_f16 v1, 0x7c01", Dispute.WIDENED_HALF_NAN, 0x7fc0_2000L, 0x7f80_2000L},
      // Each product is half of the addend's last place.
      {
        ONE_LANE,
        "v_mov_b32 v2, 0x0c000c00;; v_dot2_f32_f16 v1, v2, v2, 1.0",
        Dispute.DOT_ROUNDING,
        0x3f80_0000L,
        0x3f80_0001L
      },
      {
        console,
        "s_denorm_mode 15;; v_mad_f32 v1, 1.0, 1.0, 1.0 mul:2",
        Dispute.MAD_OMOD,
        0x4000_0000L,
        0x4080_0000L
      },
      {
        ONE_LANE,
        "s_lshr_b64 s[20:21], s[0:1], 8;; s_and_b32 s21, s21, 0xff;; s_or_b32 s21, s21, 0x1400000;; s_mov_b32 s22, 0;; s_mov_b32 s23, 0x80000fac;; s_mov_b64 s[24:25], 0;; s_mov_b64 s[26:27], 0;; v_mov_b32 v2, 0;; image_get_resinfo v1, v2, s[20:27] dmask:2 dim:SQ_RSRC_IMG_1D",
        Dispute.LINE_HEIGHT,
        1L,
        0L
      },
      {
        ONE_LANE,
        "v_mov_b32 v2, 3.0;; tbuffer_store_format_x v2, off, s[8:11], 0 format:[BUF_FMT_8_USCALED];; buffer_load_ubyte v1, off, s[8:11], 0",
        Dispute.SCALED_STORE,
        3L,
        255L
      },
      {
        ONE_LANE,
        "v_mov_b32 v2, 9;; buffer_store_dword v2, off, s[8:11], 0;; s_or_b32 s9, s9, 0x20000;; v_mov_b32 v2, 0;; tbuffer_load_format_x v1, v2, s[8:11], 0 format:[BUF_FMT_32_UINT] idxen",
        Dispute.NARROW_STRIDE,
        9L,
        0L
      },
      {console, "v_mul_lo_i32 v1, 3, 5", Dispute.SIGNED_LOW_PRODUCT, 15L, 0L},
      {
        console,
        "v_mov_b32 v0, 0;; v_mov_b32 v2, 0x700;; v_mov_b32 v3, 0;; ds_write_b64 v0, v[2:3];; ds_read_b32 v1, v0 offset:1",
        Dispute.MISALIGNED,
        7L,
        0x700L
      },
      {
        ONE_LANE,
        AUX
            + "v_mov_b32 v1, 5;; buffer_store_dword v1, off, s[20:23], 0;; s_and_b32 s23, s23, 0xfff80fff;; buffer_load_dword v1, off, s[20:23], 0",
        Dispute.INVALID_DESCRIPTOR,
        5L,
        0L
      },
    };
  }

  @Test(dataProvider = "disputes")
  public void aDisputePermitsBothReadings(
      String keys, String code, Dispute dispute, long usual, long rival) {
    ReferenceResult.Permitted set = permitted(Guest.storingV1(keys, code)).orElseThrow();
    assertThat(set.values()).containsExactly(usual, rival);
    assertThat(set.disputes()).containsExactly(dispute);
    assertThat(set.size()).isEqualTo(Integer.BYTES);
  }

  @Test
  public void aCounterTakesEitherHalfOfM0ButNotTheirSum() {
    Guest guest =
        Guest.storingV1(ONE_LANE + ";; lds: 16", COUNTERS + "s_mov_b32 m0, 0x80004;; ds_append v1");
    assertThat(permitted(guest).orElseThrow().values()).containsExactlyInAnyOrder(21L, 22L, 23L);
  }

  @DataProvider
  public Object[][] undisputedSwizzles() {
    String addTid = "s_bitset1_b32 s11, 23;; ";
    return new Object[][] {
      {"buffer_load_dword v1, v0, s[8:11], 0 idxen offset:4"},
      {addTid + "buffer_load_dword v1, off, s[8:11], 0 offset:4"},
      {addTid + "buffer_load_dwordx2 v[0:1], off, s[8:11], 0"},
      {addTid + "buffer_load_dwordx2 v[0:1], v0, s[8:11], 0 idxen"},
    };
  }

  @Test(dataProvider = "undisputedSwizzles")
  public void anIndexedDwordAndAllUnderAddTidSwizzle(String code) {
    assertThat(Guest.storingV1(ONE_LANE, SWIZZLED + code).out(0)).isEqualTo(23);
  }

  @Test
  public void twoDisputesPermitEveryCombination() {
    Guest guest =
        Guest.storingV1(
            ONE_LANE,
            NANS
                + "v_min_f32 v1, v2, v3;; v_cvt_rpi_i32_f32 v4, 0x3effffff;; v_add_nc_u32 v1, v1, v4");
    assertThat(permitted(guest).orElseThrow().values())
        .containsExactlyInAnyOrder(0x7fc0_0011L, 0x7fc0_0012L, 0x7fc0_0022L, 0x7fc0_0023L);
  }

  @Test
  public void whatNoReadingChangesIsDetermined() {
    Guest guest =
        Guest.storingV1(ONE_LANE, NANS + "v_min_f32 v1, v2, v3;; v_lshrrev_b32 v1, 16, v1");
    assertThat(guest.out(0)).isEqualTo(0x7fc0);
    assertThat(guest.result().openBytes()).isZero();
  }

  @Test
  public void whatARivalLeavesOpenHasNoSet() {
    Guest guest =
        Guest.storingV1(
            ONE_LANE, "s_max_u32 s20, 3, 3;; s_cselect_b32 s20, s90, 9;; v_mov_b32 v1, s20");
    assertThat(guest.reasons("out", 0)).hasSize(4).containsOnly(ReferenceResult.Reason.DISPUTED);
    assertThat(permitted(guest)).isEmpty();
  }

  @DataProvider
  public Object[][] waits() {
    String two = "buffer_load_dword v2, off, s[0:3], 0;; buffer_load_dword v3, off, s[0:3], 0;; ";
    String scalars = "s_buffer_load_dword s20, s[0:3], 0;; s_buffer_load_dword s21, s[0:3], 0;; ";
    String lds = "ds_read_b32 v2, v0;; ds_write_b32 v0, v0;; ";
    return new Object[][] {
      {two + "v_mov_b32 v1, v2", true},
      {two + "s_waitcnt vmcnt(1);; v_mov_b32 v1, v2", false},
      {two + "s_waitcnt vmcnt(1);; v_mov_b32 v1, v3", true},
      {two + "s_waitcnt lgkmcnt(0);; v_mov_b32 v1, v2", true},
      {two + "s_waitcnt_vmcnt null, 0;; v_mov_b32 v1, v3", false},
      {two + "s_mov_b32 exec_lo, 0;; v_mov_b32 v1, v3", false},
      {scalars + "s_waitcnt lgkmcnt(1);; v_mov_b32 v1, s20", true},
      {scalars + "s_waitcnt lgkmcnt(0);; v_mov_b32 v1, s20", false},
      {lds + "s_waitcnt lgkmcnt(1);; v_mov_b32 v1, v2", false},
      {lds + "s_waitcnt lgkmcnt(2);; v_mov_b32 v1, v2", true},
    };
  }

  @Test(dataProvider = "waits")
  public void notesAReadBeforeItsWait(String code, boolean early) {
    assertThat(Guest.storingV1(ONE_LANE + ";; lds: 4", code).result().earlyRead().isPresent())
        .isEqualTo(early);
  }

  @Test
  public void anInstructionStandsOnItsOpcodeAndItsModifiers() {
    Guest guest = Guest.storingV1(ONE_LANE, "v_pk_add_u16 v1, 1, 1 neg_lo:[1,0]");
    List<RuleStanding> standings =
        RuleStanding.of(
            guest.result().lastStore(guest.index("out", 0)).orElseThrow().producer().orElseThrow(),
            Arch.GFX1030);
    assertThat(standings)
        .extracting(RuleStanding::kind)
        .containsExactly(RuleStanding.Kind.ISA, RuleStanding.Kind.CHOICE);
    assertThat(RuleStanding.of(Opcodes.named("v_fma_f32")).toString())
        .contains("measured, by", "gfx1036");
  }

  private static Optional<ReferenceResult.Permitted> permitted(Guest guest) {
    return guest
        .result()
        .openness(guest.index("out", 0))
        .flatMap(ReferenceResult.Openness::permitted);
  }
}
