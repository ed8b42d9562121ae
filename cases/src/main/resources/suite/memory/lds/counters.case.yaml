format: 1
about: Addtid addresses LDS through M0. Append and consume count the active lanes.
workgroup: [8, 1, 1]
lds: 64
memory:
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  s_mov_b32 m0, 8
  ds_write_addtid_b32 v3 offset:4
  ds_read_b32 v2, v1 offset:12
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_mov_b32 m0, 0
  ds_append v2 offset:12
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
  s_mov_b32 exec_lo, 0x16
  ds_consume v2 offset:12
  s_mov_b32 m0, 8
  s_mov_b32 exec_lo, 0xff
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
  ds_read_addtid_b32 v2 offset:4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
  s_endpgm
expect:
  out:
    # ds_write_addtid_b32
    - {at: 0, u32: [{value: 100, count: 8, step: 1}]}
    # ds_append v2 offset:12
    - {at: 32, u32: [{value: 100, count: 8}]}
    # ds_consume in three lanes
    - {at: 64, u32: [100, 108, 108, 100, 108, 100, 100, 100]}
    # ds_read_addtid_b32 v2 offset:4
    - {at: 96, u32: [105, {value: 101, count: 7, step: 1}]}
