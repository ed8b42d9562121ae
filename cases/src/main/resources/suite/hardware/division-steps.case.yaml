format: 1
about: >
  v_div_scale goes by exponent fields alone, also for its mask, and v_div_fixup never flushes the
  quotient.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x3f800000, 0xd800000,
      0x3f800000, 0xd800000,
      0x3f800000, 0x10000000,
      0x345, 0x40800000,
      0x7e800000, 0x71800000,
      0, 0x3ff00000, 0, 0xdf00000,
      0x345, 0x3f800000, 0xbf800000,
      0x3f800000, 0x80000345, 0x3f800000,
      0x7e00, 0x3c00, 0xc000]
  out: {size: 36, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_div_scale_f32 v10, vcc_lo, v3, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_div_scale_f32 v10, vcc_lo, v2, v2, v3
  v_cndmask_b32 v10, 0, 1, vcc_lo
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_div_scale_f32 v10, vcc_lo, v2, v2, v3
  v_cndmask_b32 v10, 0, 1, vcc_lo
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_div_scale_f32 v10, vcc_lo, v2, v2, v3
  v_cndmask_b32 v10, 0, 1, vcc_lo
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_div_scale_f32 v10, vcc_lo, v2, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dwordx4 v[2:5], off, s[0:3], 0 offset:40
  s_waitcnt vmcnt(0)
  v_div_scale_f64 v[9:10], vcc_lo, v[4:5], v[2:3], v[4:5]
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:56
  s_waitcnt vmcnt(0)
  v_div_fixup_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:68
  s_waitcnt vmcnt(0)
  v_div_fixup_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:80
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_div_fixup_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:32
  s_endpgm
expect:
  out:
    u32: [
      0x2d800000,  # 100 binades down, the numerator grows by 2^64
      1,           # and the mask is set
      0,           # at 95 binades it is not
      1,           # a flushed denominator sets it too
      0x5e800000,  # 2^126 counts as huge
      0x15f00000,  # 2^-800 grows by 2^128
      0x80000345,  # a denormal quotient stays
      0xff800000,  # a denormal denominator is zero
      0xfc00,      # a NaN quotient of finite halves overflowed
    ]
