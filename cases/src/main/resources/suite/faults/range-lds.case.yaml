format: 1
about: Past the end of LDS, loads give 0, stores vanish and atomics return 0.
workgroup: [8, 1, 1]
lds: 20
memory:
  out: {size: 192, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v4, 100, v0
  ds_write_b32 v1, v4
  v_or_b32 v5, 0x10000, v1
  ds_write_b32 v5, v0
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  ds_read_b32 v2, v5
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
  ds_read2_b32 v[2:3], v1 offset1:2
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:64
  ds_add_rtn_u32 v2, v1, v4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
  ds_read_u8 v2, v0 offset:16
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  v_subrev_nc_u32 v5, 8, v1
  ds_read_b32 v2, v5 offset:4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:160
  s_endpgm
expect:
  out:
    # ds_read_b32 v2, v1
    - {at: 0, u32: [{value: 100, count: 5, step: 1}, 0, 0, 0]}
    # an address does not wrap at 64 KiB
    - {at: 32, u32: [{value: 0, count: 8}]}
    # ds_read2_b32 v[2:3], v1 offset1:2
    - {at: 64, u32: [102, 103, 104, {value: 0, count: 5}]}
    # ds_add_rtn_u32 v2, v1, v4
    - {at: 96, u32: [{value: 100, count: 5, step: 1}, 0, 0, 0]}
    # ds_read_u8 v2, v0 offset:16
    - {at: 128, u32: [208, {value: 0, count: 7}]}
    # the sum wraps at 32 bits
    - {at: 160, u32: [0, {value: 200, count: 5, step: 2}, 0, 0]}
