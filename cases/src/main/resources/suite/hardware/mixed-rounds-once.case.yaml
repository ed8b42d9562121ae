format: 1
about: >
  v_fma_mixlo_f16 and v_fma_mixhi_f16 round the exact result once, in the mode of halves.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x3f801000, 0x3f800000, 0x2b800000,
      0xbf803000, 0x3f800000, 0x2b800000,
      0x3f800000, 0x3f800000, 0x2b800000,
      0x40000000, 0x3f800000, 0xc0000000]
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_fma_mixlo_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:12
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_fma_mixhi_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  s_round_mode 4
  v_fma_mixlo_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  s_round_mode 8
  v_fma_mixlo_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  s_endpgm
expect:
  out:
    u32: [
      0x3c01,      # a tie, plus 2^-40
      0xbc010000,  # the next tie, less 2^-40 in size
      0x3c01,      # halves round up
      0x8000,      # rounding down, an exact zero is -0
    ]
