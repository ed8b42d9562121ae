format: 1
about: >
  The median orders -0 below +0, also where a zero is a flushed denormal.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x80000000, 0x80000000, 0,
      0x80000345, 0x345, 0xc0400000,
      0, 0x80000000, 0x345,
      0x8000, 0, 0xc200]
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_med3_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:12
  s_waitcnt vmcnt(0)
  v_med3_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_med3_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_med3_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  s_endpgm
expect:
  out:
    u32: [
      0x80000000,  # two of three are -0
      0x80000000,  # between -3 and +0
      0,           # two of three are +0
      0x8000,      # halves
    ]
