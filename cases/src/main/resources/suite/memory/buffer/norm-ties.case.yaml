format: 1
about: >
  A loaded norm that is a tie in its first 32 bits lies above it. A stored one that is a true tie goes
  away from zero, which differs from ties to even only for a two-bit snorm.
workgroup: [1, 1, 1]
memory:
  in: {table: [{f32: [0.5, 0.5, 0.5, 0.5]}, {u16: [0x8080, 0]}]}
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx4 v[4:7], off, s[0:3], 0
  tbuffer_load_format_x v2, off, s[0:3], 0 format:[BUF_FMT_16_UNORM] offset:16
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, off, s[4:7], 0
  tbuffer_store_format_xyzw v[4:7], off, s[4:7], 0 format:[BUF_FMT_2_10_10_10_SNORM] offset:4
  s_endpgm
expect:
  # 128 / 255; then 256, 256, 256 and 1.
  out: {u32: [0x3f008081, 0x50040100]}
