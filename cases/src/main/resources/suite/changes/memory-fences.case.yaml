format: 1
about: One wave hands values from lane to lane in a loop, while the other waits at the barrier for the result.
workgroup: [64, 1, 1]
lds: 256
memory:
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 4, v1
  v_xor_b32 v3, 128, v1
  ds_write_b32 v1, v0
  v_readfirstlane_b32 s10, v0
  round:
  ds_read_b32 v4, v2
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32 v4, 100, v4
  ds_write_b32 v1, v4
  s_sub_u32 s10, s10, 1
  s_cbranch_scc0 round
  ds_read_b32 v4, v2
  s_waitcnt lgkmcnt(0)
  ds_write_b32 v1, v4
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b32 v4, v3
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v4, v1, s[0:3], 0 offen
  s_endpgm
expect:
  # The second wave swaps neighbours in 33 rounds and once more, and the first in one and once more.
  out: {u32: [{value: 3332, count: 32, step: 1}, {value: 100, count: 32, step: 1}]}
