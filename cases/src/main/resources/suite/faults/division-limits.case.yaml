about: >
  The steps of a division, on every pair of exponents at and beside those where they change their scaling. A
  workgroup has one divisor, and a lane one dividend.
groups: [32, 1, 1]
memory:
  singles:
    u32: [
      0, 1, 2, 22, 23, 24, 25, 26, 30, 31, 32, 33, 95, 96, 97, 126,
      127, 128, 151, 152, 153, 156, 157, 158, 159, 222, 223, 224, 252, 253, 254, 255]
  doubles:
    u32: [
      0, 1, 2, 51, 52, 53, 54, 55, 254, 255, 256, 257, 767, 768, 769, 1022,
      1023, 1024, 1076, 1077, 1078, 1276, 1277, 1278, 1279, 1790, 1791, 1792, 2044, 2045, 2046, 2047]
  out: {size: 16384, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: singles}, {buffer: doubles}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_lshl_add_u32 v8, s12, 7, v1
  s_lshl_b32 s12, s12, 2
  buffer_load_dword v2, off, s[4:7], s12
  buffer_load_dword v3, v1, s[4:7], 0 offen
  buffer_load_dword v11, off, s[8:11], s12
  buffer_load_dword v13, v1, s[8:11], 0 offen
  s_waitcnt vmcnt(0)
  v_lshlrev_b32 v2, 23, v2
  v_lshlrev_b32 v3, 23, v3
  v_mov_b32 v10, 0
  v_mov_b32 v12, 0
  v_lshlrev_b32 v11, 20, v11
  v_lshlrev_b32 v13, 20, v13
parts:
  v_div_scale_f32 of the divisor, plus that of the dividend and the mask:
    code: |
      v_div_scale_f32 v4, vcc_lo, v2, v2, v3
      v_div_scale_f32 v5, vcc_lo, v3, v2, v3
      v_lshrrev_b32 v5, 16, v5
      v_add_co_ci_u32 v4, vcc_lo, v5, v4, vcc_lo
      s_mov_b32 s16, 0
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 0, size: 4096}}
  v_div_scale_f64 of the divisor, plus that of the dividend and the mask:
    code: |
      v_div_scale_f64 v[4:5], vcc_lo, v[10:11], v[10:11], v[12:13]
      v_div_scale_f64 v[6:7], vcc_lo, v[12:13], v[10:11], v[12:13]
      v_lshrrev_b32 v7, 16, v7
      v_add_co_ci_u32 v4, vcc_lo, v7, v5, vcc_lo
      s_mov_b32 s16, 4096
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 4096, size: 4096}}
  v_div_fixup_f32:
    code: |
      v_div_fixup_f32 v4, 1.0, v2, v3
      s_mov_b32 s16, 8192
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 8192, size: 4096}}
  v_div_fixup_f64:
    code: |
      v_div_fixup_f64 v[4:5], 1.0, v[10:11], v[12:13]
      s_mov_b32 s16, 12288
      buffer_store_dword v5, v8, s[0:3], s16 offen
    writes: {out: {at: 12288, size: 4096}}
