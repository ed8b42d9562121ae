format: 1
about: >
  A product keeps all its bits, and its factors are cut and extended by their type. Each lane has
  its own operands, from v2 up.
workgroup: [8, 1, 1]
memory:
  in:
    u32: [
      0x10000, 0x10000,
      0x800000, 2,
      0xffffffff, 0xffffffff,
      0x80000000, 0x80000000,
      0x1ffffff, 0x7fffff,
      0xffff, 0xffff,
      0xfffffffd, 7,
      0x8000, 2]
  out: {size: 480, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in, stride: 8}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx2 v[2:3], v0, s[4:7], 0 idxen
  s_waitcnt vmcnt(0)
parts:
  v_mad_u64_u32 v[8:9], null, v2, v3, 0:
    code: |
      v_mad_u64_u32 v[8:9], null, v2, v3, 0
      buffer_store_dword v8, v1, s[0:3], 0 offen
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:32
    expect:
      out:
        - {at: 0, u32: [0, 0x1000000, 1, 0, 0xfd800001, 0xfffe0001, 0xffffffeb, 0x10000]}
        # its high half
        - {at: 32, u32: [1, 0, 0xfffffffe, 0x40000000, 0xffff, 0, 6, 0]}
  v_mad_i64_i32 v[8:9], null, v2, v3, -1:
    code: |
      v_mad_i64_i32 v[8:9], null, v2, v3, -1
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:64
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:96
    expect:
      out:
        - at: 64
          u32: [0xffffffff, 0xffffff, 0, 0xffffffff, 0xfd800000, 0xfffe0000, 0xffffffea, 0xffff]
        # its high half
        - {at: 96, u32: [0, 0, 0, 0x3fffffff, 0xffff, 0, 0xffffffff, 0]}
  v_mul_lo_u32 v8, v2, v3:
    code: |
      v_mul_lo_u32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:128
    expect:
      out:
        - {at: 128, u32: [0, 0x1000000, 1, 0, 0xfd800001, 0xfffe0001, 0xffffffeb, 0x10000]}
  v_mul_hi_u32 v8, v2, v3:
    code: |
      v_mul_hi_u32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:160
    expect: {out: {at: 160, u32: [1, 0, 0xfffffffe, 0x40000000, 0xffff, 0, 6, 0]}}
  v_mul_hi_i32 v8, v2, v3:
    code: |
      v_mul_hi_i32 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:192
    expect: {out: {at: 192, u32: [1, 0, 0, 0x40000000, 0xffff, 0, 0xffffffff, 0]}}
  v_mul_u32_u24 v8, v2, v3:
    code: |
      v_mul_u32_u24 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:224
    expect:
      out:
        - {at: 224, u32: [0, 0x1000000, 0xfe000001, 0, 0xfe800001, 0xfffe0001, 0x6ffffeb, 0x10000]}
  v_mul_i32_i24 v8, v2, v3:
    code: |
      v_mul_i32_i24 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:256
    expect:
      out:
        - {at: 256, u32: [0, 0xff000000, 1, 0, 0xff800001, 0xfffe0001, 0xffffffeb, 0x10000]}
  v_mul_hi_u32_u24 v8, v2, v3:
    code: |
      v_mul_hi_u32_u24 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:288
    expect: {out: {at: 288, u32: [1, 0, 0xffff, 0, 0x7fff, 0, 0, 0]}}
  v_mul_hi_i32_i24 v8, v2, v3:
    code: |
      v_mul_hi_i32_i24 v8, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:320
    expect: {out: {at: 320, u32: [1, 0xffffffff, 0, 0, 0xffffffff, 0, 0xffffffff, 0]}}
  v_mad_u32_u24 v8, v2, v3, v2:
    code: |
      v_mad_u32_u24 v8, v2, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:352
    expect:
      out:
        - at: 352
          u32: [0x10000, 0x1800000, 0xfe000000, 0x80000000, 0x800000, 0xffff0000, 0x6ffffe8, 0x18000]
  v_mad_i32_i24 v8, v2, v3, v2:
    code: |
      v_mad_i32_i24 v8, v2, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:384
    expect:
      out:
        - at: 384
          u32: [0x10000, 0xff800000, 0, 0x80000000, 0x1800000, 0xffff0000, 0xffffffe8, 0x18000]
  v_mad_u32_u16 v8, v2, v3, 1:
    code: |
      v_mad_u32_u16 v8, v2, v3, 1
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:416
    expect:
      out:
        - {at: 416, u32: [1, 1, 0xfffe0002, 1, 0xfffe0002, 0xfffe0002, 0x6ffec, 0x10001]}
  v_mad_i32_i16 v8, v2, v3, 1:
    code: |
      v_mad_i32_i16 v8, v2, v3, 1
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:448
    expect: {out: {at: 448, u32: [1, 1, 2, 1, 2, 2, 0xffffffec, 0xffff0001]}}
