format: 1
about: >
  Three waves, the last one partial, pass values round a ring in LDS, with two barriers a round.
wave: 64
workgroup: [144, 1, 1]
lds: 576
memory:
  out: {size: 576, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 260, v1
  v_subrev_nc_u32 v4, 576, v3
  v_min_u32 v3, v3, v4
  v_mov_b32 v2, v0
  s_mov_b32 s10, 3
  round:
  ds_write_b32 v1, v2
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b32 v2, v3
  s_waitcnt lgkmcnt(0)
  s_barrier
  s_sub_u32 s10, s10, 1
  s_cmp_lg_u32 s10, 0
  s_cbranch_scc1 round
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # three steps round
    - {at: 0, u32: [{value: 51, count: 93, step: 1}, {value: 0, count: 51, step: 1}]}
