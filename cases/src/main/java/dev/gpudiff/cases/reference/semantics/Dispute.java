package dev.gpudiff.cases.reference.semantics;

/**
 * A rule of the guest machine on which the sources conflict, or are silent while two readings are
 * credible. The reference's own bytes follow the usual reading. If a run meets a dispute, it is
 * repeated with the rival reading, and both results are permitted.
 */
public enum Dispute {
  TWO_NANS("min and max of two NaNs give SRC0, or SRC1"),
  MAX_TIE("s_max of equal sources clears SCC, or sets it"),
  PACKED_INTEGER_NEG("neg_lo and neg_hi on packed integers are ignored, or flip bit 15"),
  APPEND_BASE("ds_append and ds_consume ignore M0, or add its low half to their address"),
  APPEND_HIGH_BASE("ds_append and ds_consume ignore M0, or add its high half to their address"),
  EQUAL_OFFSETS("ds_write2 with equal offsets stores DATA0, or DATA1"),
  UNINDEXED_SWIZZLE("with neither idxen nor add-tid, a swizzled buffer is linear, or swizzles"),
  WIDE_SWIZZLE("without add-tid, a wide access swizzles only its start, or each of its dwords"),
  PACK_DENORMALS("v_pack_b32_f16 flushes denormal sources by the mode, or never"),
  CUBE_DENORMALS("v_cubesc_f32 and v_cubetc_f32 never flush a denormal, or do by the mode"),
  HALF_UP_SUM("v_cvt_rpi_i32_f32 adds 0.5 exactly, or rounds the sum to f32"),
  WIDENED_HALF_NAN("with IEEE off, v_cvt_f32_f16 quiets a signalling NaN, or does not"),
  DOT_ROUNDING("v_dot2_f32_f16 rounds after each product, or once"),
  MAD_OMOD("with denormals kept, v_mad_f32 ignores omod, or obeys it"),
  SIGNED_LOW_PRODUCT("v_mul_lo_i32 gives the product, or 0"),
  LINE_HEIGHT("image_get_resinfo gives a 1D image a height of 1, or of 0"),
  COMPARED_SELECTS("an image's selects apply to a comparison's result, or every component gets it"),
  HALF_TEXEL("a d16 image instruction saturates an integer, or drops its high half"),
  SCALED_STORE("a buffer store to a scaled format truncates, or converts as to a norm"),
  NARROW_STRIDE("an indexed load of a format wider than the stride gives its bytes, or 0"),
  INVALID_DESCRIPTOR(
      "on gfx1030, a descriptor of format 0 or of an image's type works, or does as on gfx1013"),
  MISALIGNED(
      "on gfx1013, a misaligned access other than a buffer's dword takes the exact bytes, or is aligned down");

  private final String readings;

  Dispute(String readings) {
    this.readings = readings;
  }

  /** Returns both readings in words, the usual one first. */
  public String readings() {
    return readings;
  }
}
