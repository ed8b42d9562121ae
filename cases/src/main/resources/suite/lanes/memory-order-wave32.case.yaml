format: 1
about: The lanes of a wave run in step, so each sees what the others stored, with no barrier.
lds: 128
memory:
  shared: {size: 128}
  out: {size: 384, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: shared}, {address: shared}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v3, 124, v1
  ds_write_b32 v1, v0
  ds_read_b32 v2, v3
  ds_write_b32 v1, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v0, v1, s[4:7], 0 offen
  s_waitcnt_vscnt null, 0
  global_load_dword v2, v3, s[8:9] glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  global_store_dword v1, v3, s[8:9]
  s_mov_b32 s16, 4
  step:
  v_xor_b32 v3, s16, v1
  ds_read_b32 v2, v3
  s_waitcnt lgkmcnt(0)
  ds_add_u32 v1, v2
  s_lshl_b32 s16, s16, 1
  s_cmp_lt_u32 s16, 128
  s_cbranch_scc1 step
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  s_endpgm
expect:
  shared:
    u32: [{value: 124, count: 32, step: -4}]
  out:
    # LDS, read before it is written again
    - {at: 0, u32: [{value: 31, count: 32, step: -1}]}
    # stored through a descriptor, loaded by address
    - {at: 128, u32: [{value: 31, count: 32, step: -1}]}
    # a butterfly sum through LDS
    - {at: 256, u32: [{value: 1984, count: 32}]}
