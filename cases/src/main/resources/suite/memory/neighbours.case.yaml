format: 1
about: Lanes and waves store to the bytes of one dword at once, and none undoes another.
workgroup: [64, 1, 1]
lds: 64
memory:
  bytes: {size: 68, fill: 0xffffffff}
  shorts: {size: 132, fill: 0xffffffff}
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: bytes}, {address: shorts}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_lshrrev_b32 v3, 5, v0
  v_and_b32 v4, 31, v0
  v_lshl_or_b32 v3, v4, 1, v3
  buffer_store_byte v3, v3, s[4:7], 0 offen offset:1
  v_lshlrev_b32 v4, 1, v3
  global_store_short v4, v3, s[8:9] offset:1
  ds_write_b8 v3, v3
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_u8 v2, v0
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  bytes:
    u8: [255, {value: 0, count: 64, step: 1}, 255, 255, 255]
  shorts:
    - {u8: 255}
    - {at: 1, u16: [{value: 0, count: 64, step: 1}]}
    - {at: 129, u8: [255, 255, 255]}
  out:
    # ds_read_u8 v2, v0
    - {at: 0, u32: [{value: 0, count: 64, step: 1}]}
