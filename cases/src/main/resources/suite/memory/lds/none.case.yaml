format: 1
about: In a workgroup with no LDS, even the first byte is out of range.
workgroup: [1, 1, 1]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_mov_b32 v1, 0x11223344
  ds_write_b32 v0, v1
  ds_read_b32 v2, v0
  ds_write_b8 v0, v1
  ds_read_u8 v3, v0
  ds_add_rtn_u32 v4, v0, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dwordx3 v[2:4], off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [0, 0, 0]}
