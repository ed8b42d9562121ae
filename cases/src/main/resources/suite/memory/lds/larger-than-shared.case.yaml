format: 1
about: >
  With more LDS than a device has shared memory, each group of a grid still has all of its own.
workgroup: [2, 1, 1]
groups: [2, 3, 2]
lds: 49152
memory:
  out: {size: 192, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mul_i32 s10, s6, 3
  s_add_u32 s10, s10, s5
  s_lshl1_add_u32 s10, s10, s4
  v_lshl_add_u32 v3, s10, 1, v0
  v_lshlrev_b32 v1, 2, v3
  v_mul_u32_u24 v4, 49148, v0
  v_add_nc_u32 v5, 0x11223300, v3
  ds_write_b32 v4, v5
  ds_write_b8 v4, v3 offset:3
  ds_read_b32 v2, v4
  ds_read_b32 v6, v4 offset:4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_cmpx_eq_u32 1, v0
  buffer_store_dword v6, v1, s[0:3], 0 offen offset:96
  s_endpgm
expect:
  out:
    # the first and the last dword
    - {at: 0, u32: [{value: 0x223300, count: 24, step: 16777217}]}
    # past the end
    - at: 96
      u32: [
        0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0,
        0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0, 0xdeadbeef, 0]
