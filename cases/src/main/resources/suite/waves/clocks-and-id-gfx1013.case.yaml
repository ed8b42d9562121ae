format: 1
about: A wave knows its place in the workgroup. What it reads from the clocks is open.
arch: gfx1013
workgroup: [40, 1, 1]
memory:
  ids: {size: 160, fill: 0xdeadbeef}
  clocks: {size: 320, fill: 0xdeadbeef}
user-data: [{buffer: ids}, {buffer: clocks, stride: 8}]
code: |
  s_get_waveid_in_workgroup s12
  s_memtime s[14:15]
  s_memrealtime s[16:17]
  s_waitcnt lgkmcnt(0)
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s14
  v_mov_b32 v3, s16
  buffer_store_dwordx2 v[2:3], v0, s[4:7], 0 idxen
  s_endpgm
expect:
  ids: {u32: [{value: 0, count: 32}, {value: 1, count: 8}]}
