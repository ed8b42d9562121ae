format: 1
about: >
  A driver that folds constant operands of float operations must not change the result: a signed
  integer stays signed, and a product with zero still sees an infinity.
workgroup: [1, 1, 1]
memory:
  in: {f32: [inf, 3]}
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[4:7], 0
  s_waitcnt vmcnt(0)
  v_cvt_f32_i32 v4, -5
  v_cvt_f32_u32 v5, -5
  v_cvt_off_f32_i4 v6, 8
  v_mul_f32 v7, 0, v2
  buffer_store_dwordx4 v[4:7], off, s[0:3], 0
  v_sub_f32 v4, v2, v2
  v_fma_f32 v5, 0, v2, 1.0
  v_ldexp_f32 v6, v3, 1
  v_fma_f32 v7, 0x3eaaaaab, v3, -1.0
  buffer_store_dwordx4 v[4:7], off, s[0:3], 0 offset:16
  s_endpgm
expect:
  out:
    u32: [
      0xc0a00000, 0x4f800000, 0xbf000000, 0xffc00000,
      0xffc00000, 0xffc00000, 0x40c00000, 0x33000000]
