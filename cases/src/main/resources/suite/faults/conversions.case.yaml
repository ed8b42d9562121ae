format: 1
about: Conversions saturate, and turn NaN into 0. Each lane has its own operands, from v2 up.
workgroup: [12, 1, 1]
memory:
  in:
    u32: [
      0x7fc00000,
      0xc0b00000,
      0x501502f9,
      0xd01502f9,
      0x47c35000,
      0x7f800000,
      0xff800000,
      0x4f000000,
      0x4f800000,
      0x4f7fffff,
      0x477ff000,
      0x3f400000]
  out: {size: 576, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in, stride: 4}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v0, s[4:7], 0 idxen
  s_waitcnt vmcnt(0)
parts:
  v_cvt_u32_f32 v8, v2:
    code: |
      v_cvt_u32_f32 v8, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen
    expect:
      out:
        - at: 0
          u32: [
            0, 0, 0xffffffff, 0, 0x186a0, 0xffffffff, 0, 0x80000000, 0xffffffff, 0xffffff00, 0xfff0, 0]
  v_cvt_i32_f32 v8, v2:
    code: |
      v_cvt_i32_f32 v8, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:48
    expect:
      out:
        - at: 48
          u32: [
            0, 0xfffffffb, 0x7fffffff, 0x80000000, 0x186a0, 0x7fffffff, 0x80000000, 0x7fffffff,
            0x7fffffff, 0x7fffffff, 0xfff0, 0]
  v_cvt_flr_i32_f32 v8, v2:
    code: |
      v_cvt_flr_i32_f32 v8, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:96
    expect:
      out:
        - at: 96
          u32: [
            0x7fffffff, 0xfffffffa, 0x7fffffff, 0x80000000, 0x186a0, 0x7fffffff, 0x80000000,
            0x7fffffff, 0x7fffffff, 0x7fffffff, 0xfff0, 0]
  v_cvt_u32_f64 v8, v[6:7]:
    code: |
      v_cvt_f64_f32 v[6:7], v2
      v_cvt_u32_f64 v8, v[6:7]
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:144
    expect:
      out:
        - at: 144
          u32: [
            0, 0, 0xffffffff, 0, 0x186a0, 0xffffffff, 0, 0x80000000, 0xffffffff, 0xffffff00, 0xfff0, 0]
  v_cvt_i32_f64 v8, v[6:7]:
    code: |
      v_cvt_f64_f32 v[6:7], v2
      v_cvt_i32_f64 v8, v[6:7]
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:192
    expect:
      out:
        - at: 192
          u32: [
            0, 0xfffffffb, 0x7fffffff, 0x80000000, 0x186a0, 0x7fffffff, 0x80000000, 0x7fffffff,
            0x7fffffff, 0x7fffffff, 0xfff0, 0]
  v_cvt_pkrtz_f16_f32 v8, v2, 0:
    code: |
      v_cvt_pkrtz_f16_f32 v8, v2, 0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:240
    expect:
      out:
        - at: 240
          u32: [
            0x7e00, 0xc580, 0x7bff, 0xfbff, 0x7bff, 0x7c00, 0xfc00, 0x7bff, 0x7bff, 0x7bff, 0x7bff,
            0x3a00]
  v_cvt_f16_f32 v8, v2:
    code: |
      v_mov_b32 v8, 0
      v_cvt_f16_f32 v8, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:288
    expect:
      out:
        - at: 288
          u32: [
            0x7e00, 0xc580, 0x7c00, 0xfc00, 0x7c00, 0x7c00, 0xfc00, 0x7c00, 0x7c00, 0x7c00, 0x7c00,
            0x3a00]
  v_cvt_i16_f16 v8, v8:
    code: |
      v_cvt_f16_f32 v8, v2
      v_cvt_i16_f16 v8, v8
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:336
    expect:
      out:
        - at: 336
          u32: [0, 0xfffb, 0x7fff, 0x8000, 0x7fff, 0x7fff, 0x8000, 0x7fff, 0x7fff, 0x7fff, 0x7fff, 0]
  v_cvt_pknorm_u16_f32 v8, v2, 0:
    code: |
      v_cvt_pknorm_u16_f32 v8, v2, 0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:384
    expect:
      out:
        - at: 384
          u32: [0, 0, 0xffff, 0, 0xffff, 0xffff, 0, 0xffff, 0xffff, 0xffff, 0xffff, 0xbfff]
  v_cvt_pk_u8_f32 v8, v2, 0, 0:
    code: |
      v_cvt_pk_u8_f32 v8, v2, 0, 0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:432
    expect: {out: {at: 432, u32: [0, 0, 255, 0, 255, 255, 0, 255, 255, 255, 255, 1]}}
  v_cvt_pk_u16_u32 v8, v2, 0:
    code: |
      v_cvt_pk_u16_u32 v8, v2, 0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:480
    expect: {out: {at: 480, u32: [{value: 0xffff, count: 12}]}}
  v_cvt_pk_i16_i32 v8, v2, 0:
    code: |
      v_cvt_pk_i16_i32 v8, v2, 0
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:528
    expect:
      out:
        - at: 528
          u32: [0x7fff, 0x8000, 0x7fff, 0x8000, 0x7fff, 0x7fff, 0x8000, {value: 0x7fff, count: 5}]
