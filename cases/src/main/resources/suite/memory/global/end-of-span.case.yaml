format: 1
about: Loads that share a look-up still find the last bytes that are mapped.
workgroup: [1, 1, 1]
memory:
  alone: {base: 0x300000000, size: 16}
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{address: alone}, {address: out}]
code: |
  v_mov_b32 v2, 7
  v_mov_b32 v3, 8
  global_store_dwordx2 v0, v[2:3], s[0:1] offset:264
  s_waitcnt_vscnt null, 0
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:264
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[4:5], s[2:3]
  s_endpgm
expect:
  out: {u32: [7, 8]}
