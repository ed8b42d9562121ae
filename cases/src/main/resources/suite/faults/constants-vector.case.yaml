format: 1
about: >
  An inline constant takes the width of its operand, and an f64 literal is a high half. Each lane
  has its own operands, from v2 up.
workgroup: [7, 1, 1]
memory:
  in:
    u32: [
      0, 0x3ff00000,
      0x3f800000, 0,
      0xffffffff, 0xffffffff,
      0xffffffff, 0,
      0xfffffff0, 0xffffffff,
      0x3c00, 0,
      0x6dc9c882, 0x3fc45f30]
  out: {size: 280, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in, stride: 8}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx2 v[2:3], v0, s[4:7], 0 idxen
  s_waitcnt vmcnt(0)
parts:
  v_cmp_eq_f64 vcc_lo, 1.0, v[2:3]:
    code: |
      v_cmp_eq_f64 vcc_lo, 1.0, v[2:3]
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen
    expect: {out: {at: 0, u32: [1, {value: 0, count: 6}]}}
  v_cmp_eq_f32 vcc_lo, 1.0, v2:
    code: |
      v_cmp_eq_f32 vcc_lo, 1.0, v2
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:28
    expect: {out: {at: 28, u32: [0, 1, {value: 0, count: 5}]}}
  v_cmp_eq_f16 vcc_lo, 1.0, v2:
    code: |
      v_cmp_eq_f16 vcc_lo, 1.0, v2
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:56
    expect: {out: {at: 56, u32: [{value: 0, count: 5}, 1, 0]}}
  v_cmp_eq_u64 vcc_lo, 1.0, v[2:3]:
    code: |
      v_cmp_eq_u64 vcc_lo, 1.0, v[2:3]
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:84
    expect: {out: {at: 84, u32: [1, {value: 0, count: 6}]}}
  v_cmp_eq_i64 vcc_lo, -16, v[2:3]:
    code: |
      v_cmp_eq_i64 vcc_lo, -16, v[2:3]
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:112
    expect: {out: {at: 112, u32: [0, 0, 0, 0, 1, 0, 0]}}
  v_cmp_eq_u16 vcc_lo, -1, v2:
    code: |
      v_cmp_eq_u16 vcc_lo, -1, v2
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:140
    expect: {out: {at: 140, u32: [0, 0, 1, 1, 0, 0, 0]}}
  v_mad_u64_u32 v[8:9], null, v2, 1, -2:
    code: |
      v_mad_u64_u32 v[8:9], null, v2, 1, -2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:168
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:196
    expect:
      out:
        - at: 168
          u32: [0xfffffffe, 0x3f7ffffe, 0xfffffffd, 0xfffffffd, 0xffffffee, 0x3bfe, 0x6dc9c880]
        # its high half
        - {at: 196, u32: [0xffffffff, {value: 0, count: 6}]}
  v_add_f64 v[8:9], 0x40140000, 0.5:
    code: |
      v_add_f64 v[8:9], 0x40140000, 0.5
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:224
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:252
    expect:
      out:
        - {at: 224, u32: [{value: 0, count: 7}]}
        # its high half
        - {at: 252, u32: [{value: 0x40160000, count: 7}]}
