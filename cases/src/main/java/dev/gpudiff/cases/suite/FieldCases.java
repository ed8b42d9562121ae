package dev.gpudiff.cases.suite;

import java.util.List;
import java.util.Map;

/** Cases that give each bit of an instruction's or a descriptor's fields both its values. */
final class FieldCases {
  private static final int RAW = 3;
  private static final String VALUES = "v_mul_lo_u32 v3, 0x9e3779b9, v0\nv_not_b32 v2, v3\n";

  private static final List<String> DPP_CONTROLS =
      List.of("row_shl", "row_shr", "row_ror", "row_share", "row_xmask");

  /** The first and last of each kind of pattern, and each bit of a quad's and of the masks. */
  private static final int[] SWIZZLES = {
    0x0000, 0x2955, 0x56aa, 0x7fff, 0x8000, 0x8055, 0x80aa, 0x80ff, 0xc000, 0xc7ff, 0xc3e0, 0xe01f
  };

  private FieldCases() {}

  /** Returns each case's YAML by its name. */
  static Map<String, String> all() {
    return Map.of("lanes/dpp-masks", dppMasks(), "lanes/fields", fields());
  }

  /**
   * Lanes' indices run from 0 to 3 and their offsets from 0 to 15, so each limit is met by a byte.
   */
  static String descriptorModes() {
    PartsCase parts = new PartsCase(64, 64);
    for (int mode = 0; mode < 16; mode++) {
      int bounds = mode / 4;
      int swizzles = mode / 2 % 2;
      int stride = 10 * (mode % 2);
      int records = bounds == RAW && (swizzles == 0 || stride == 0) ? 17 : 3;
      int interleave = (bounds + mode % 2) % 4;
      parts.add(
          "buffer_load_dword with bounds %d, swizzle %d, stride %d, index stride %d"
              .formatted(bounds, swizzles, stride, 8 << interleave),
          """
          s_mov_b32 s12, s4
          s_or_b32 s13, s5, 0x%x
          s_mov_b32 s14, %d
          s_mov_b32 s15, 0x%x
          buffer_load_dword v4, v[2:3], s[12:15], 4 idxen offen
          """
              .formatted(
                  swizzles << 31 | stride << 16,
                  records,
                  bounds << 28 | interleave << 21 | 0x16fac));
    }
    parts.add(
        "buffer_load_dword whose records are the high dword of its base",
        """
        s_mov_b64 s[12:13], s[4:5]
        s_mov_b32 s14, s5
        s_mov_b32 s15, s7
        buffer_load_dword v4, v3, s[12:15], 0 offen
        """);
    return parts.text(
        "Each bounds mode of a buffer, swizzled or not, with a stride or none.",
        "",
        "data: {size: 1024, random: 1}",
        ", {buffer: data}",
        "v_lshrrev_b32 v2, 4, v0\nv_and_b32 v3, 15, v0\n");
  }

  private static String dppMasks() {
    PartsCase parts = new PartsCase(64, 64);
    for (int mask = 0; mask < 16; mask++) {
      String fields =
          "%s:%d row_mask:%d bank_mask:%d"
              .formatted(
                  DPP_CONTROLS.get(mask % DPP_CONTROLS.size()),
                  Math.max(1, mask),
                  mask,
                  -mask & 15);
      parts.add(
          "v_mov_b32 " + fields.replace(':', ' '),
          "v_mov_b32 v4, v2\nv_mov_b32_dpp v4, v3 " + fields);
    }
    return parts.text("Every mask of rows and of banks, and every distance.", "", "", "", VALUES);
  }

  private static String fields() {
    PartsCase parts = new PartsCase(32, 32);
    for (int pattern : SWIZZLES) {
      parts.add(
          "ds_swizzle_b32 0x%04x".formatted(pattern), "ds_swizzle_b32 v4, v3 offset:" + pattern);
    }
    for (int offset : new int[] {0x55, 0xaa}) {
      parts.add(
          "ds_read2_b32 at %d and %d".formatted(offset, 0xff - offset),
          """
          ds_write_b32 v8, v3 offset:%d
          ds_write_b32 v8, v2 offset:%d
          ds_read2_b32 v[4:5], v8 offset0:%d offset1:%d
          s_waitcnt lgkmcnt(0)
          v_sub_nc_u32 v4, v4, v5
          """
              .formatted(
                  Integer.BYTES * offset, Integer.BYTES * (0xff - offset), offset, 0xff - offset));
    }
    for (String name : List.of("v_alignbit_b32", "v_alignbyte_b32")) {
      for (String selects : List.of("1,0,0,0", "0,1,0,0", "1,1,0,1")) {
        parts.add(
            "%s op_sel %s".formatted(name, selects),
            "%s v4, v3, v2, v3 op_sel:[%s]".formatted(name, selects));
      }
    }
    return parts.text(
        "The patterns of a swizzle, the two offsets of LDS, and the selects of an alignment.",
        "lds: 1024",
        "",
        "",
        VALUES);
  }
}
