format: 1
about: Loads with lds put a dword for each lane at M0.
workgroup: [8, 1, 1]
lds: 64
memory:
  data:
    u32: [{value: 384, count: 8, step: 1}]
  out: {size: 64, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: data}, {address: data}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_mov_b32 m0, 16
  v_xor_b32 v3, 28, v1
  buffer_load_dword v3, s[4:7], 0 offen lds
  s_waitcnt vmcnt(0)
  ds_read_b32 v2, v1 offset:16
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  global_load_ubyte v1, s[8:9] lds
  s_waitcnt vmcnt(0)
  ds_read_b32 v2, v1 offset:16
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
  s_endpgm
expect:
  out:
    # buffer_load_dword
    - {at: 0, u32: [{value: 391, count: 8, step: -1}]}
    # global_load_ubyte
    - {at: 32, u32: [{value: 128, count: 8, step: 1}]}
