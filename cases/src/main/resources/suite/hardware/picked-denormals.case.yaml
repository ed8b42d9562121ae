format: 1
about: >
  Where only inputs keep denormals, an opcode that picks one of its sources does not flush it.
float-mode: {denorm32: keep-inputs, denorm16-64: keep-inputs}
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x12345, 0xbf800000,
      0x3f800000, 0x80012345, 0,
      0x3c00, 0x123, 0,
      0, 0x12345, 0, 0,
      3, 0x8002,
      0x12345, 0]
  out: {size: 24, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_max_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_min3_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:20
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_med3_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx4 v[2:5], off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_max_f64 v[9:10], v[2:3], v[4:5]
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:48
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_pack_b32_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:56
  s_waitcnt vmcnt(0)
  v_add_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  s_endpgm
expect:
  out:
    u32: [
      0x12345,     # the larger
      0x80012345,  # the smallest
      0x123,       # the middle half
      0x12345,     # a double's high dword
      0x80020003,  # both
      0,           # a sum is flushed
    ]
