format: 1
about: >
  A subtraction negates a NaN that it subtracts, and infinity times zero gives the default NaN
  even beside a NaN addend.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x40000000, 0xffc00abc,
      0xffc00abc, 0x40000000,
      0x7fc00abc, 0x7fc00def,
      0x4000, 0x7e21,
      0, 0xff800000, 0x7fc00abc,
      0x40000000, 0xff800000, 0x7fc00abc,
      0x7c00, 0x8000, 0x7e21,
      0, 0x7ff00000, 0, 0, 0, 0x7ff80abc]
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_sub_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_sub_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_subrev_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_sub_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_fma_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:44
  s_waitcnt vmcnt(0)
  v_fma_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:56
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_fma_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dwordx4 v[2:5], off, s[0:3], 0 offset:68
  buffer_load_dwordx2 v[6:7], off, s[0:3], 0 offset:84
  s_waitcnt vmcnt(0)
  v_fma_f64 v[9:10], v[2:3], v[4:5], v[6:7]
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  s_endpgm
expect:
  out:
    u32: [
      0x7fc00abc,  # the subtrahend changes sign
      0xffc00abc,  # the minuend does not
      0xffc00abc,  # SRC0 still comes first
      0xfe21,      # a half
      0xffc00000,  # the invalid product wins
      0x7fc00abc,  # an infinite one does not
      0xfe00,      # a half
      0xfff80000,  # a double's high dword
    ]
