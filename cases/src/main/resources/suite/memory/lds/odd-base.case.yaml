format: 1
about: The address in M0 is its whole low half, to the byte, and nothing of its high half.
workgroup: [2, 1, 1]
lds: 16
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}, 0xffff0003]
code: |
  v_lshlrev_b32 v1, 3, v0
  v_mov_b32 v2, 0
  v_mov_b32 v3, 0
  ds_write_b64 v1, v[2:3]
  v_add_nc_u32 v4, 0x44332210, v0
  s_mov_b32 m0, s4
  ds_write_addtid_b32 v4
  ds_read_b64 v[2:3], v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dwordx2 v[2:3], v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {hex: "000000 10223344 11223344 0000000000"}
