about: Each of 32 waves adds up its own first id, through the last dword of 32 KiB of LDS.
workgroup: [1024, 1, 1]
lds: 32768
memory:
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_readfirstlane_b32 s10, v0
  v_mov_b32 v1, 0
  v_mov_b32 v2, s10
  s_mov_b32 exec_lo, 1
  ds_write_b32 v1, v1 offset:32764
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_add_u32 v1, v2 offset:32764
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b32 v2, v1 offset:32764
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [15872]}
