format: 1
about: Two waves meet although each is at a barrier of its own.
workgroup: [64, 1, 1]
lds: 256
memory:
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v3, 128, v1
  v_readfirstlane_b32 s10, v0
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc0 second
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  s_barrier
  s_barrier
  ds_read_b32 v2, v3
  s_branch store
  second:
  s_barrier
  ds_read_b32 v2, v3
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32 v4, 100, v2
  ds_write_b32 v1, v4
  s_waitcnt lgkmcnt(0)
  s_barrier
  store:
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # a question and its answer
    - {at: 0, u32: [{value: 100, count: 32, step: 1}, {value: 0, count: 32, step: 1}]}
