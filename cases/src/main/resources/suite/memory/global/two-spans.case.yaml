about: Two loads from one address have offsets that lead to different mapped ranges.
workgroup: [1, 1, 1]
memory:
  low: {base: 0x300000000, u32: [7]}
  high: {base: 0x300000f00, u32: [8]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{address: low, offset: 0x780}, {address: out}]
code: |
  global_load_dword v2, v0, s[0:1] offset:-1920
  global_load_dword v3, v0, s[0:1] offset:1920
  global_load_dword v4, v0, s[0:1] offset:1920
  global_load_dword v5, v0, s[0:1] offset:-1920
  s_waitcnt vmcnt(0)
  global_store_dwordx4 v0, v[2:5], s[2:3]
  s_endpgm
expect:
  out: {u32: [7, 8, 8, 7]}
