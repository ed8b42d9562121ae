format: 1
about: >
  NaNs and the signs of zeros follow the guest, whatever the host makes of them. Each lane has its
  own operands, from v2 up.
workgroup: [9, 1, 1]
memory:
  in:
    u32: [
      0x7fc00000, 0x40000000,
      0xc0000000, 0x7fc00000,
      0, 0x80000000,
      0x80000000, 0,
      0x80000000, 0x80000000,
      0x7fc12345, 0xffc54321,
      0x7f800000, 0xff800000,
      0, 0x7f800000,
      0x3f800000, 0x40000000]
  out: {size: 468, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in, stride: 8}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx2 v[2:3], v0, s[4:7], 0 idxen
  s_waitcnt vmcnt(0)
parts:
  v_min_f32 v8, v2, v3:
    code: |
      v_min_f32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen
    expect:
      out:
        - at: 0
          u32: [
            0x40000000, 0xc0000000, 0x80000000, 0x80000000, 0x80000000, any, 0xff800000, 0,
            0x3f800000]
    writes: {out: {at: 0, size: 36}}
  v_max_f32 v8, v2, v3:
    code: |
      v_max_f32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:36
    expect:
      out:
        - at: 36
          u32: [
            0x40000000, 0xc0000000, 0, 0, 0x80000000, any, 0x7f800000, 0x7f800000, 0x40000000]
    writes: {out: {at: 36, size: 36}}
  v_min3_f32 v8, v2, v3, 1.0:
    code: |
      v_min3_f32 v8, v2, v3, 1.0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:72
    expect:
      out:
        - at: 72
          u32: [
            0x3f800000, 0xc0000000, 0x80000000, 0x80000000, 0x80000000, 0x3f800000, 0xff800000, 0,
            0x3f800000]
  v_max_f32 v8, -v2, -v2:
    code: |
      v_max_f32 v8, -v2, -v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:108
    expect:
      out:
        - at: 108
          u32: [
            0xffc00000, 0x40000000, 0x80000000, 0, 0, 0xffc12345, 0xff800000, 0x80000000, 0xbf800000]
  v_max_f32 v8, |v3|, |v3|:
    code: |
      v_max_f32 v8, |v3|, |v3|
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:144
    expect:
      out:
        - at: 144
          u32: [0x40000000, 0x7fc00000, 0, 0, 0, 0x7fc54321, 0x7f800000, 0x7f800000, 0x40000000]
  v_mul_f32 v8, -v2, 1.0:
    code: |
      v_mul_f32 v8, -v2, 1.0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:180
    expect:
      out:
        - at: 180
          u32: [
            0xffc00000, 0x40000000, 0x80000000, 0, 0, 0xffc12345, 0xff800000, 0x80000000, 0xbf800000]
  v_add_f32 v8, v2, v3:
    code: |
      v_add_f32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:216
    expect:
      out:
        - at: 216
          u32: [
            0x7fc00000, 0x7fc00000, 0, 0, 0x80000000, 0x7fc12345, 0xffc00000, 0x7f800000, 0x40400000]
  v_sub_f32 v8, v2, v3:
    code: |
      v_sub_f32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:252
    expect:
      out:
        - at: 252
          u32: [
            0x7fc00000, 0xffc00000, 0, 0x80000000, 0, 0x7fc12345, 0x7f800000, 0xff800000, 0xbf800000]
  v_mul_f32 v8, v2, v3:
    code: |
      v_mul_f32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:288
    expect:
      out:
        - at: 288
          u32: [
            0x7fc00000, 0x7fc00000, 0x80000000, 0x80000000, 0, 0x7fc12345, 0xff800000, 0xffc00000,
            0x40000000]
  v_mul_f32 v8, v2, 1.0 clamp:
    code: |
      v_mul_f32 v8, v2, 1.0 clamp
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:324
    expect: {out: {at: 324, u32: [{value: 0, count: 6}, 0x3f800000, 0, 0x3f800000]}}
  v_cmp_neq_f32 vcc_lo, v2, v3:
    code: |
      v_cmp_neq_f32 vcc_lo, v2, v3
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:360
    expect: {out: {at: 360, u32: [1, 1, 0, 0, 0, 1, 1, 1, 1]}}
  v_cmp_lg_f32 vcc_lo, v2, v3:
    code: |
      v_cmp_lg_f32 vcc_lo, v2, v3
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:396
    expect: {out: {at: 396, u32: [{value: 0, count: 6}, 1, 1, 1]}}
  v_cmp_nlt_f32 vcc_lo, v2, v3:
    code: |
      v_cmp_nlt_f32 vcc_lo, v2, v3
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:432
    expect: {out: {at: 432, u32: [{value: 1, count: 7}, 0, 0]}}
