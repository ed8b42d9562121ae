about: LDS of 17 bytes has its last byte in each workgroup, and none after it.
workgroup: [2, 1, 1]
groups: [2, 1, 1]
lds: 17
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshl_add_u32 v1, s4, 1, v0
  v_add_nc_u32 v2, 10, v1
  v_lshlrev_b32 v1, 2, v1
  ds_write_b8 v0, v2 offset:16
  ds_read_u8 v2, v0 offset:16
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [10, 0, 12, 0]}
