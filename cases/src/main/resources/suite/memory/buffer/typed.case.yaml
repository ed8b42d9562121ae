format: 1
about: Every MTBUF opcode. The format comes from the instruction, and the selects do not apply.
workgroup: [1, 1, 1]
memory:
  raw:
    u32: [0x9a3c4581, 0x8001b3f0, 0x7654c321, 0xbadf00d]
  values: {table: [{f32: [0.25, -0.75, 2.0, 0.5]}, {f16: [0.25, -0.75, 2.0, 0.5]}]}
  loaded: {size: 128, fill: 0xdeadbeef}
  stored: {size: 128, fill: 0xdeadbeef}
user-data:
  - {buffer: raw, format: 56, select: zy1x}
  - {buffer: loaded}
  - {buffer: stored, format: 57, select: zy1x}
  - {buffer: values}
code: |
  buffer_load_dwordx4 v[8:11], off, s[12:15], 0
  buffer_load_dwordx2 v[12:13], off, s[12:15], 0 offset:16
  s_waitcnt vmcnt(0)
parts:
  tbuffer_load_format_x:
    code: |
      tbuffer_load_format_x v4, off, s[0:3], 0 format:[BUF_FMT_16_FLOAT]
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:0
    expect: {loaded: {at: 0, u32: [0x40b02000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_store_format_x:
    code: |
      tbuffer_store_format_x v8, off, s[8:11], 0 format:[BUF_FMT_16_FLOAT] offset:0
    expect: {stored: {at: 0, u32: [0xdead3400, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_xy:
    code: |
      tbuffer_load_format_xy v[4:5], off, s[0:3], 0 format:[BUF_FMT_8_8_SNORM]
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:16
    expect: {loaded: {at: 16, u32: [0xbf800000, 0x3f0b162c, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_store_format_xy:
    code: |
      tbuffer_store_format_xy v[8:9], off, s[8:11], 0 format:[BUF_FMT_8_8_SNORM] offset:16
    expect: {stored: {at: 16, u32: [0xdeada120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_xyz:
    code: |
      tbuffer_load_format_xyz v[4:6], off, s[0:3], 0 format:[BUF_FMT_10_11_11_FLOAT]
      s_waitcnt vmcnt(0)
      buffer_store_dwordx3 v[4:6], off, s[4:7], 0 offset:32
    expect: {loaded: {at: 32, u32: [0x43020000, 0x47100000, 0x41a00000, 0xdeadbeef]}}
  tbuffer_store_format_xyz:
    code: |
      tbuffer_store_format_xyz v[8:10], off, s[8:11], 0 format:[BUF_FMT_10_11_11_FLOAT] offset:32
    expect: {stored: {at: 32, u32: [0x80000340, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_xyzw:
    code: |
      tbuffer_load_format_xyzw v[4:7], off, s[0:3], 0 format:[BUF_FMT_2_10_10_10_UNORM]
      s_waitcnt vmcnt(0)
      buffer_store_dwordx4 v[4:7], off, s[4:7], 0 offset:48
    expect: {loaded: {at: 48, u32: [0x3ec0b02c, 0x3f44711c, 0x3ed1b46d, 0x3f2aaaab]}}
  tbuffer_store_format_xyzw:
    code: |
      tbuffer_store_format_xyzw v[8:11], off, s[8:11], 0 format:[BUF_FMT_2_10_10_10_UNORM] offset:48
    expect: {stored: {at: 48, u32: [0xbff00100, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_d16_x:
    code: |
      v_mov_b32 v4, -1
      tbuffer_load_format_d16_x v4, off, s[0:3], 0 format:[BUF_FMT_32_FLOAT]
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:64
    expect: {loaded: {at: 64, u32: [0xffff8000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_store_format_d16_x:
    code: |
      tbuffer_store_format_d16_x v12, off, s[8:11], 0 format:[BUF_FMT_32_FLOAT] offset:64
    expect: {stored: {at: 64, u32: [0x3e800000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_d16_xy:
    code: |
      tbuffer_load_format_d16_xy v4, off, s[0:3], 0 format:[BUF_FMT_16_16_UNORM]
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[4:7], 0 offset:80
    expect: {loaded: {at: 80, u32: [0x38d23458, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_store_format_d16_xy:
    code: |
      tbuffer_store_format_d16_xy v12, off, s[8:11], 0 format:[BUF_FMT_16_16_UNORM] offset:80
    expect: {stored: {at: 80, u32: [0x00004000, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_d16_xyz:
    code: |
      v_mov_b32 v5, -1
      tbuffer_load_format_d16_xyz v[4:5], off, s[0:3], 0 format:[BUF_FMT_8_8_8_8_SSCALED]
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:96
    expect: {loaded: {at: 96, u32: [0x5450d7f0, 0xffff5380, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_store_format_d16_xyz:
    code: |
      tbuffer_store_format_d16_xyz v[12:13], off, s[8:11], 0 format:[BUF_FMT_8_8_8_8_SNORM] offset:96
    expect: {stored: {at: 96, u32: [0x007fa120, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_load_format_d16_xyzw:
    code: |
      tbuffer_load_format_d16_xyzw v[4:5], off, s[0:3], 0 format:[BUF_FMT_16_16_16_16_FLOAT]
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:112
    expect: {loaded: {at: 112, u32: [0x9a3c4581, 0x8001b3f0, 0xdeadbeef, 0xdeadbeef]}}
  tbuffer_store_format_d16_xyzw:
    code: |
      tbuffer_store_format_d16_xyzw v[12:13], off, s[8:11], 0 format:[BUF_FMT_16_16_16_16_FLOAT] offset:112
    expect: {stored: {at: 112, u32: [0xba003400, 0x38004000, 0xdeadbeef, 0xdeadbeef]}}
