format: 1
about: >
  With denormals flushed, a result is tiny only if it is still below the smallest normal after
  rounding to full precision.
float-mode: {denorm16-64: flush}
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x800002, 0x3f7ffffc,
      0x81000000, 0x3effffff,
      0x80800000, 0x30800000, 0x800000,
      0x800000, 0x30800000, 0x80800000,
      0x402, 0x3bfc,
      2, 0x100000, 0xfffffffc, 0x3fefffff,
      0x387ff800,
      0x387fe000,
      0xfc000000, 0x380fffff,
      0xb87ff800,
      0x800700, 0x3f7ff200,
      0x800002, 0x3f7ffffc]
  out: {size: 48, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_mul_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_mul_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_fma_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:28
  s_waitcnt vmcnt(0)
  v_fma_mix_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:40
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_mul_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dwordx4 v[2:5], off, s[0:3], 0 offset:48
  s_waitcnt vmcnt(0)
  v_mul_f64 v[9:10], v[2:3], v[4:5]
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dword v2, off, s[0:3], 0 offset:64
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_cvt_f16_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dword v2, off, s[0:3], 0 offset:68
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_cvt_f16_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:72
  s_waitcnt vmcnt(0)
  v_cvt_f32_f64 v10, v[2:3]
  buffer_store_dword v10, off, s[4:7], 0 offset:32
  buffer_load_dword v2, off, s[0:3], 0 offset:80
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_fma_mixlo_f16 v10, v2, 1.0, 0
  buffer_store_dword v10, off, s[4:7], 0 offset:36
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:84
  s_waitcnt vmcnt(0)
  s_round_mode 1
  v_mul_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:40
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:92
  s_waitcnt vmcnt(0)
  s_round_mode 3
  v_mul_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:44
  s_endpgm
expect:
  out:
    u32: [
      0x800000,    # 1 - 2^-44 of the smallest normal
      0x80000000,  # 1 - 2^-24 of it needs no rounding
      0x800000,    # 1 - 2^-30
      0x80800000,  # the same, negative
      0x400,       # 1 - 2^-18
      0x100000,    # 1 - 2^-102, the high dword
      0x400,       # 1 - 2^-13
      0,           # 1 - 2^-11 needs no rounding
      0x800000,    # 1 - 2^-27
      0x8400,      # 1 - 2^-13, negative
      0x800000,    # 1 - 49 * 2^-30, rounded up
      0,           # toward zero nothing rounds up
    ]
