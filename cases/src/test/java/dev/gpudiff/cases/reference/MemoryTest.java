package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Addressing, range checks, formats and atomics. */
public class MemoryTest {
  private static final int LOAD_FAULT = 1;
  private static final int STORE_FAULT = 2;
  private static final String ONE_LANE = "workgroup: [1, 1, 1];; lds: 64;; scratch: 16";
  private static final String KNOWN_AUX =
      """
      v_mov_b32 v1, 0x55555555;; v_mov_b32 v2, 0x83828180;; v_mov_b32 v3, 0x07060504
      v_mov_b32 v4, 1;; v_mov_b32 v5, 9
      buffer_store_dwordx2 v[2:3], off, s[8:11], 0
      ds_write_b64 v0, v[2:3]
      """;

  /** Code that starts with the bytes 80 81 82 83 04 05 06 07 in aux and LDS, and its {@code v1}. */
  @DataProvider
  public Object[][] accesses() {
    return new Object[][] {
      {"global_load_dword v1, v0, s[6:7] offset:1", 0x0483_8281},
      {"buffer_load_sbyte_d16_hi v1, off, s[8:11], 2", 0xff82_5555},
      {"ds_read_i16 v1, v4", 0xffff_8281},
      {"s_load_dword s20, s[6:7], 7;; v_mov_b32 v1, s20", 0x0706_0504},
      {
        "s_add_u32 s8, s8, 2;; s_buffer_load_dword s20, s[8:11], 3;; v_mov_b32 v1, s20", 0x8382_8180
      },
      {"s_mov_b32 s10, 7;; buffer_load_dwordx2 v[0:1], off, s[8:11], 0", 0},
      {"s_mov_b32 s10, 7;; buffer_load_dword v1, off, s[8:11], 4", 0},
      {structured(4, 2, 0x0101_6fac) + "buffer_load_dword v1, v4, s[8:11], 0 idxen", 0x0706_0504},
      {structured(4, 2, 0x0101_6fac) + "buffer_load_dword v1, v0, s[8:11], 0 idxen offset:4", 0},
      {
        structured(4, 1, 0x1101_6fac) + "buffer_load_dword v1, v0, s[8:11], 0 idxen offset:4",
        0x0706_0504
      },
      {structured(4, 1, 0x1101_6fac) + "buffer_load_dword v1, v4, s[8:11], 0 idxen", 0},
      {structured(4, 1, 0x2101_6fac) + "buffer_load_dword v1, v4, s[8:11], 0 idxen", 0x0706_0504},
      {structured(0, 8, 0x0101_6fac) + "buffer_load_dword v1, off, s[8:11], 0", 0},
      {
        structured(0, 1, 0x1101_6fac) + "buffer_load_dword v1, off, s[8:11], 0 offset:4",
        0x0706_0504
      },
      {
        structured(0x8008, 2, 0x3101_6fac)
            + "buffer_store_dword v5, v4, s[8:11], 0 idxen offset:4;; global_load_dword v1, v0, s[6:7] offset:36",
        9
      },
      {"tbuffer_load_format_x v1, off, s[8:11], 0 format:[BUF_FMT_8_SNORM]", 0xbf80_0000},
      {
        "tbuffer_load_format_x v1, off, s[8:11], 0 format:[BUF_FMT_8_UNORM]",
        Float.floatToIntBits(128f / 255)
      },
      {
        "tbuffer_load_format_d16_xyzw v[1:2], off, s[8:11], 4 format:[BUF_FMT_8_8_USCALED]",
        0x4500_4400
      },
      {"tbuffer_load_format_xy v[0:1], off, s[8:11], 0 format:[BUF_FMT_2_10_10_10_UINT]", 0xa0},
      {structured(0, 8, 0x3103_c007) + "buffer_load_format_x v1, off, s[8:11], 0", 0x83},
      {
        "v_mov_b32 v2, 1.0;; v_mov_b32 v3, -1.0;; v_mov_b32 v4, 2.0\n"
            + "tbuffer_store_format_xyz v[2:4], off, s[8:11], 0 format:[BUF_FMT_10_11_11_FLOAT]\n"
            + "global_load_dword v1, v0, s[6:7]",
        0x8000_03c0
      },
      {"ds_read2_b32 v[0:1], v0 offset0:1 offset1:0", 0x8382_8180},
      {"ds_read_b32 v1, v4 offset:60", 0},
      {"ds_add_rtn_u32 v1, v0, v4 offset:64", 0},
      {"ds_cmpst_b32 v0, v2, v5;; ds_read_b32 v1, v0", 9},
      {"ds_inc_u32 v4, v5;; ds_read_b32 v1, v0", 0},
      {"ds_mskor_b32 v0, v2, v5;; ds_read_b32 v1, v0", 9},
      {"ds_wrxchg2_rtn_b32 v[0:1], v0, v4, v5 offset1:1", 0x0706_0504},
      {
        "s_mov_b32 m0, 4;; buffer_load_ubyte off, s[8:11], 1 lds;; ds_read_b32 v1, v0 offset:4",
        0x81
      },
      {
        "v_mov_b32 v6, v2;; global_atomic_cmpswap v0, v[5:6], s[6:7];; global_load_dword v1, v0, s[6:7]",
        9
      },
      {"global_atomic_smin v0, v5, s[6:7];; global_atomic_dec v1, v0, v5, s[6:7] glc", 0x8382_8180},
      {"v_mov_b32 v6, 4;; v_mov_b32 v7, 0x10000000;; flat_load_dword v1, v[6:7]", 0x0706_0504},
      {
        "scratch_store_dwordx2 v0, v[2:3], off;; v_mov_b32 v6, 2;; v_mov_b32 v7, 0x20000000\n"
            + "flat_load_dword v1, v[6:7]",
        0x0504_8382
      },
    };
  }

  @Test(dataProvider = "accesses")
  public void accessesMemory(String code, int expected) {
    Guest guest = Guest.storingV1(ONE_LANE, KNOWN_AUX + code);
    assertThat(guest.out(0)).isEqualTo(expected);
    assertThat(guest.result().faults()).isZero();
  }

  @DataProvider
  public Object[][] olderAccesses() {
    return new Object[][] {
      {"ds_xor_src2_b32 v0 offset:1;; ds_read_b32 v1, v0", 0x8484_8484},
      {
        "s_mov_b32 s20, 1;; s_atomic_add s20, s[6:7], 4;; global_load_dword v1, v0, s[6:7] offset:4",
        0x0706_0505
      },
      {
        "s_mov_b32 s20, 3;; s_buffer_store_dword s20, s[8:11], 0;; global_load_dword v1, v0, s[6:7]",
        3
      },
    };
  }

  @Test(dataProvider = "olderAccesses")
  public void accessesMemoryOnGfx1013(String code, int expected) {
    assertThat(Guest.storingV1(ONE_LANE + ";; arch: gfx1013", KNOWN_AUX + code).out(0))
        .isEqualTo(expected);
  }

  @Test
  public void appendCountsTheActiveLanesOnce() {
    Guest guest =
        Guest.storingV1(
            "workgroup: [20, 1, 1];; lds: 16",
            """
            v_mov_b32 v2, 0;; ds_write_b32 v2, v2 offset:4;; s_mov_b32 m0, 0
            ds_append v1 offset:4;; ds_append v1 offset:4;; ds_consume v1 offset:4
            """);
    assertThat(guest.outs(20)).containsOnly(40);
  }

  @Test
  public void neighbouringLanesKeepTheirBytes() {
    Guest guest = Guest.run("workgroup: [3, 1, 1]", "global_store_byte v0, v0, s[4:5]");
    assertThat(guest.out(0)).isEqualTo(0xde02_0100);
  }

  @Test
  public void anUnmappedAccessFaults() {
    Guest guest =
        Guest.storingV1(
            "", "v_mov_b32 v2, 0;; v_mov_b32 v3, 0;; global_load_dword v1, v[2:3], off");
    assertThat(guest.out(0)).isZero();
    assertThat(guest.result().faults()).isEqualTo(LOAD_FAULT);
    assertThat(guest.result().faultsDetermined()).isTrue();
    assertThat(guest.result().firstFault().orElseThrow().instruction().mnemonic())
        .isEqualTo("global_load_dword");
  }

  /** Byte 24 of the lane's scratch is the first past the guard bytes. */
  @DataProvider
  public Object[][] accessesAcrossTheEndOfScratch() {
    String atomic =
        "scratch_store_dword off, v2, off offset:20;; v_mov_b32 v6, 20;; v_mov_b32 v7, 0x20000000\n"
            + "v_mov_b32 v3, 7;; flat_atomic_add_x2 v[4:5], v[6:7], v[2:3] glc;; ";
    return new Object[][] {
      {
        "scratch_store_dword off, v2, off offset:20;; scratch_load_dword v1, off, off offset:22",
        0x4433,
        LOAD_FAULT
      },
      {
        "scratch_store_short off, v2, off offset:23;; scratch_load_ubyte v1, off, off offset:23",
        0x11,
        STORE_FAULT
      },
      {atomic + "v_mov_b32 v1, v4", 0x4433_2211, STORE_FAULT},
      {atomic + "v_mov_b32 v1, v5", 0, STORE_FAULT},
      {atomic + "scratch_load_dword v1, off, off offset:20", 0x8866_4422, STORE_FAULT},
    };
  }

  @Test(dataProvider = "accessesAcrossTheEndOfScratch")
  public void eachDwordOfScratchFaultsAlone(String code, int expected, int faults) {
    Guest guest = Guest.storingV1(ONE_LANE, "v_mov_b32 v2, 0x44332211;; " + code);
    assertThat(guest.out(0)).isEqualTo(expected);
    assertThat(guest.result().faults()).isEqualTo(faults);
  }

  private static String structured(int strideAndSwizzle, int records, int lastWord) {
    return "s_or_b32 s9, s9, %d;; s_mov_b32 s10, %d;; s_mov_b32 s11, %d;; "
        .formatted(strideAndSwizzle << 16, records, lastWord);
  }
}
