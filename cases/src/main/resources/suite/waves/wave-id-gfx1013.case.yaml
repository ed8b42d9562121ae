format: 1
about: Each wave reads its own index in the workgroup.
arch: gfx1013
workgroup: [70, 1, 1]
memory:
  out: {size: 280, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
code: |
  s_get_waveid_in_workgroup s8
  s_waitcnt lgkmcnt(0)
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [{value: 0, count: 32}, {value: 1, count: 32}, {value: 2, count: 6}]}
