format: 1
about: >
  In every mode the cube opcodes choose the face with denormals as zeros, and v_cubema_f32 adds +0
  to twice the major axis.
float-mode: {denorm32: keep}
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x80000345, 0, 0,
      0x80000345, 0, 0,
      0, 0, 0x80000345,
      0, 0x80000000, 0x80000000,
      0, 0, 0x80000000]
  out: {size: 20, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_cubeid_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:12
  s_waitcnt vmcnt(0)
  v_cubesc_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_cubema_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  s_round_mode 1
  v_cubema_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:48
  s_waitcnt vmcnt(0)
  s_round_mode 2
  v_cubema_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  s_endpgm
expect:
  out:
    u32: [
      0x40800000,  # +z
      0x80000345,  # a coordinate is passed on as it is
      0,           # -0 plus +0
      0,           # rounding up
      0x80000000,  # rounding down
    ]
