format: 1
about: A scalar buffer load gives 0 for a dword of which even one byte is out of range.
workgroup: [1, 1, 1]
memory:
  in: {u32: [0x11111111, 0x22222222]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in, records: 7}, {buffer: in, records: 8}, {buffer: out}]
code: |
  s_buffer_load_dwordx2 s[16:17], s[0:3], 0
  s_buffer_load_dwordx2 s[18:19], s[4:7], 0
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v2, s16
  v_mov_b32 v3, s17
  v_mov_b32 v4, s18
  v_mov_b32 v5, s19
  buffer_store_dwordx4 v[2:5], off, s[8:11], 0
  s_endpgm
expect:
  out: {u32: [0x11111111, 0, 0x11111111, 0x22222222]}
