format: 1
about: >
  The scalar stores and scratch accesses that only gfx1013 has. Scratch counts its offset register
  in units of 64 bytes.
workgroup: [1, 1, 1]
arch: gfx1013
memory:
  data: {size: 176, u32: [{value: 0, count: 16}, {value: 1, count: 7, step: 1}]}
user-data: [{buffer: data}, {address: data}, 1]
code: |
  s_scratch_load_dword s12, s[4:5], s6
  s_scratch_load_dwordx2 s[14:15], s[4:5], s6 offset:4
  s_scratch_load_dwordx4 s[16:19], s[4:5], s6 offset:12
  s_waitcnt lgkmcnt(0)
  s_store_dword s12, s[4:5], 92
  s_store_dwordx2 s[14:15], s[4:5], 96
  s_store_dwordx4 s[16:19], s[4:5], 104
  s_buffer_store_dword s12, s[0:3], 120
  s_buffer_store_dwordx2 s[14:15], s[0:3], 124
  s_buffer_store_dwordx4 s[16:19], s[0:3], 132
  s_scratch_store_dword s12, s[4:5], 148
  s_scratch_store_dwordx2 s[14:15], s[4:5], 152
  s_scratch_store_dwordx4 s[16:19], s[4:5], 160
  s_dcache_wb
  s_dcache_discard s[4:5], 0
  s_dcache_discard_x2 s[4:5], 0
  s_endpgm
expect:
  data:
    u32: [
      {value: 0, count: 16}, {value: 1, count: 7, step: 1}, {value: 1, count: 7, step: 1},
      {value: 1, count: 7, step: 1}, {value: 1, count: 7, step: 1}]
