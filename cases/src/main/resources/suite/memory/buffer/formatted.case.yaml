format: 1
about: >
  Every formatted MUBUF opcode. Loads obey the selects of the descriptor, and stores ignore them.
workgroup: [1, 1, 1]
memory:
  raw:
    u32: [0x9a3c4581, 0x8001b3f0, 0x7654c321, 0xbadf00d]
  values: {table: [{f32: [0.25, -0.75, 2.0, 0.5]}, {f16: [0.25, -0.75, 2.0, 0.5]}]}
  loaded: {size: 144, fill: 0xdeadbeef}
  stored: {size: 144, fill: 0xdeadbeef}
user-data:
  - {buffer: raw, format: 56, select: zy1x}
  - {buffer: loaded}
  - {buffer: stored, format: 57, select: zy1x}
  - {buffer: values}
code: |
  buffer_load_dwordx4 v[8:11], off, s[12:15], 0
  buffer_load_dwordx2 v[12:13], off, s[12:15], 0 offset:16
  s_waitcnt vmcnt(0)
  buffer_load_format_x v4, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, off, s[4:7], 0 offset:0
  buffer_store_format_x v8, off, s[8:11], 0 offset:0
  buffer_load_format_xy v[4:5], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:16
  buffer_store_format_xy v[8:9], off, s[8:11], 0 offset:16
  buffer_load_format_xyz v[4:6], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx3 v[4:6], off, s[4:7], 0 offset:32
  buffer_store_format_xyz v[8:10], off, s[8:11], 0 offset:32
  buffer_load_format_xyzw v[4:7], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx4 v[4:7], off, s[4:7], 0 offset:48
  buffer_store_format_xyzw v[8:11], off, s[8:11], 0 offset:48
  v_mov_b32 v4, -1
  buffer_load_format_d16_x v4, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, off, s[4:7], 0 offset:64
  buffer_store_format_d16_x v12, off, s[8:11], 0 offset:64
  buffer_load_format_d16_xy v4, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, off, s[4:7], 0 offset:80
  buffer_store_format_d16_xy v12, off, s[8:11], 0 offset:80
  v_mov_b32 v5, -1
  buffer_load_format_d16_xyz v[4:5], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:96
  buffer_store_format_d16_xyz v[12:13], off, s[8:11], 0 offset:96
  buffer_load_format_d16_xyzw v[4:5], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:112
  buffer_store_format_d16_xyzw v[12:13], off, s[8:11], 0 offset:112
  v_mov_b32 v4, -1
  buffer_load_format_d16_hi_x v4, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, off, s[4:7], 0 offset:128
  buffer_store_format_d16_hi_x v12, off, s[8:11], 0 offset:128
  s_endpgm
expect:
  loaded:
    u32: [
      0x3e70f0f1, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # x
      0x3e70f0f1, 0x3e8a8a8b, 0xdeadbeef, 0xdeadbeef,  # xy
      0x3e70f0f1, 0x3e8a8a8b, 0x3f800000, 0xdeadbeef,  # xyz
      0x3e70f0f1, 0x3e8a8a8b, 0x3f800000, 0x3f018182,  # xyzw
      0xffff3388, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_x
      0x34543388, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_xy
      0x34543388, 0xffff3c00, 0xdeadbeef, 0xdeadbeef,  # d16_xyz
      0x34543388, 0x380c3c00, 0xdeadbeef, 0xdeadbeef,  # d16_xyzw
      0x3388ffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_hi_x
      ]
  stored:
    u32: [
      0x00000020, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # x
      0x0000a120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # xy
      0x007fa120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # xyz
      0x407fa120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # xyzw
      0x00000020, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_x
      0x0000a120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_xy
      0x007fa120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_xyz
      0x407fa120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_xyzw
      0x000000a1, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # d16_hi_x
      ]
