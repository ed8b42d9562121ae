format: 1
about: Each lane follows a pointer into another mapped range.
workgroup: [3, 1, 1]
memory:
  low: {base: 0x10000, u32: [11, 12]}
  high: {base: 0x7fff00000000, u32: [21, 22]}
  near: {u32: [31, 32]}
  pointers: {table: [{address: high, offset: 4}, {address: near}, {address: low, offset: 4}]}
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{address: pointers}, {address: out}]
code: |
  v_lshlrev_b32 v1, 3, v0
  global_load_dwordx2 v[2:3], v1, s[0:1]
  s_waitcnt vmcnt(0)
  global_load_dword v4, v[2:3], off
  v_lshlrev_b32 v1, 2, v0
  s_waitcnt vmcnt(0)
  global_store_dword v1, v4, s[2:3]
  s_endpgm
expect:
  out: {u32: [22, 31, 12]}
