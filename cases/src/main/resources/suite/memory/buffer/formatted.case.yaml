format: 1
about: >
  Every formatted MUBUF opcode. Loads and stores obey the selects of the descriptor.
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
  - {buffer: stored, format: 57, select: zyxw}
  - {buffer: values}
code: |
  buffer_load_dwordx4 v[8:11], off, s[12:15], 0
  buffer_load_dwordx2 v[12:13], off, s[12:15], 0 offset:16
  s_waitcnt vmcnt(0)
parts:
  buffer_load_format_x:
    code: |
      buffer_load_format_x v4, off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:0
    expect: {loaded: {at: 0, u32: [0x3e70f0f1, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_x:
    code: |
      buffer_store_format_x v8, off, s[8:11], 0 offset:0
    expect: {stored: {at: 0, u32: [0x00200000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_xy:
    code: |
      buffer_load_format_xy v[4:5], off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:16
    expect: {loaded: {at: 16, u32: [0x3e70f0f1, 0x3e8a8a8b, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_xy:
    code: |
      buffer_store_format_xy v[8:9], off, s[8:11], 0 offset:16
    expect: {stored: {at: 16, u32: [0x0020a100, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_xyz:
    code: |
      buffer_load_format_xyz v[4:6], off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx3 v[4:6], off, s[4:7], 0 offset:32
    expect: {loaded: {at: 32, u32: [0x3e70f0f1, 0x3e8a8a8b, 0x3f800000, 0xdeadbeef]}}
  buffer_store_format_xyz:
    code: |
      buffer_store_format_xyz v[8:10], off, s[8:11], 0 offset:32
    expect: {stored: {at: 32, u32: [0x0020a17f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_xyzw:
    code: |
      buffer_load_format_xyzw v[4:7], off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx4 v[4:7], off, s[4:7], 0 offset:48
    expect: {loaded: {at: 48, u32: [0x3e70f0f1, 0x3e8a8a8b, 0x3f800000, 0x3f018182]}}
  buffer_store_format_xyzw:
    code: |
      buffer_store_format_xyzw v[8:11], off, s[8:11], 0 offset:48
    expect: {stored: {at: 48, u32: [0x4020a17f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_d16_x:
    code: |
      v_mov_b32 v4, -1
      buffer_load_format_d16_x v4, off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:64
    expect: {loaded: {at: 64, u32: [0xffff3388, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_d16_x:
    code: |
      buffer_store_format_d16_x v12, off, s[8:11], 0 offset:64
    expect: {stored: {at: 64, u32: [0x00200000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_d16_xy:
    code: |
      buffer_load_format_d16_xy v4, off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:80
    expect: {loaded: {at: 80, u32: [0x34543388, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_d16_xy:
    code: |
      buffer_store_format_d16_xy v12, off, s[8:11], 0 offset:80
    expect: {stored: {at: 80, u32: [0x0020a100, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_d16_xyz:
    code: |
      v_mov_b32 v5, -1
      buffer_load_format_d16_xyz v[4:5], off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:96
    expect: {loaded: {at: 96, u32: [0x34543388, 0xffff3c00, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_d16_xyz:
    code: |
      buffer_store_format_d16_xyz v[12:13], off, s[8:11], 0 offset:96
    expect: {stored: {at: 96, u32: [0x0020a17f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_d16_xyzw:
    code: |
      buffer_load_format_d16_xyzw v[4:5], off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:112
    expect: {loaded: {at: 112, u32: [0x34543388, 0x380c3c00, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_d16_xyzw:
    code: |
      buffer_store_format_d16_xyzw v[12:13], off, s[8:11], 0 offset:112
    expect: {stored: {at: 112, u32: [0x4020a17f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_load_format_d16_hi_x:
    code: |
      v_mov_b32 v4, -1
      buffer_load_format_d16_hi_x v4, off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:128
    expect: {loaded: {at: 128, u32: [0x3388ffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  buffer_store_format_d16_hi_x:
    code: |
      buffer_store_format_d16_hi_x v12, off, s[8:11], 0 offset:128
    expect: {stored: {at: 128, u32: [0x00a10000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
