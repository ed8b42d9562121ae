about: A ds_nop between a store and a load leaves LDS as it is.
workgroup: [2, 1, 1]
lds: 8
memory:
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  ds_write_b32 v1, v1
  ds_nop
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [0, 4]}
