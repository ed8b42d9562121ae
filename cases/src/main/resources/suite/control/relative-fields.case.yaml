format: 1
about: Each ten-bit field of M0 is unsigned, so all ones reach past the registers and not one back.
workgroup: [1, 1, 1]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_mov_b32 v0, 100
  v_mov_b32 v2, 2
  v_mov_b32 v3, 3
  v_mov_b32 v4, 4
  s_mov_b32 m0, 0x3ff
  v_movrelsd_2_b32 v4, v3
  s_mov_b32 m0, 0x3ff0000
  v_movrelsd_2_b32 v3, v4
  buffer_store_dwordx3 v[2:4], off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [2, 3, 100]}
