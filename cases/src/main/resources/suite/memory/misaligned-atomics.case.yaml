format: 1
about: An atomic's address is aligned down, so one at the last byte of LDS is in range.
workgroup: [4, 1, 1]
lds: 16
memory:
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  ds_write_b32 v1, v3
  v_add_nc_u32 v4, v1, v0
  ds_add_rtn_u32 v2, v4, v3
  ds_read_b32 v3, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:16
  s_endpgm
expect:
  out: {u32: [100, 101, 102, 103, 200, 202, 204, 206]}
