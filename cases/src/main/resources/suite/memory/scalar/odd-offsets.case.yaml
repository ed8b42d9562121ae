format: 1
about: >
  A scalar load aligns the sum of its base and offset. One from a buffer aligns the offset alone, and
  its count of records is unsigned.
workgroup: [1, 1, 1]
memory:
  in: {u32: [0x11111111, 0x22222222]}
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{buffer: in, records: 0xffffffff}, {buffer: out}, {address: in, offset: 1}]
code: |
  s_load_dword s16, s[8:9], 3
  s_buffer_load_dword s17, s[0:3], 3
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v2, s16
  v_mov_b32 v3, s17
  buffer_store_dwordx2 v[2:3], off, s[4:7], 0
  s_endpgm
expect:
  out: {u32: [0x22222222, 0x11111111]}
