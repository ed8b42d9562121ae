about: The last mapped bytes are loaded, where other memory is mapped a little farther on.
workgroup: [1, 1, 1]
memory:
  first: {base: 0x300000000, size: 1024}
  second: {base: 0x300000640, size: 16}
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{address: first}, {address: out}]
code: |
  v_mov_b32 v2, 7
  v_mov_b32 v3, 8
  global_store_dwordx2 v0, v[2:3], s[0:1] offset:1272
  s_waitcnt_vscnt null, 0
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:1272
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[4:5], s[2:3]
  s_endpgm
expect:
  out: {u32: [7, 8]}
