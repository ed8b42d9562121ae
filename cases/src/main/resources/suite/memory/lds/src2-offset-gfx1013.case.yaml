format: 1
about: The distance to the operand is the offset's low 15 bits, signed.
arch: gfx1013
workgroup: [1, 1, 1]
lds: 65536
memory:
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_mov_b32 v2, 1
  v_mov_b32 v3, 20
  v_mov_b32 v4, 300
  ds_write_b64 v0, v[2:3]
  ds_write_b32 v0, v4 offset:0x8004
  v_mov_b32 v1, 4
  ; One dword behind, then 0x2000 ahead.
  ds_add_src2_u32 v1 offset:0x7fff
  ds_add_src2_u32 v1 offset:0x2000
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [321]}
