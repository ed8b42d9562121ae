format: 1
about: A 64-bit atomic's address is aligned down to eight bytes.
workgroup: [1, 1, 1]
memory:
  data: {u32: [1, 2, 3, 4]}
user-data: [{address: data}]
code: |
  v_mov_b32 v2, 10
  v_mov_b32 v3, 20
  global_atomic_add_x2 v0, v[2:3], s[0:1] offset:7
  s_endpgm
expect:
  data: {u32: [11, 22, 3, 4]}
