format: 1
about: A minimum or maximum keeps its sign when a driver can work it out from constants alone.
workgroup: [1, 1, 1]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
code: |
  v_min_i32_e64 v1, -5, 1
  v_max_i32_e64 v2, -5, 1
  v_min_u32_e64 v3, -5, 1
  v_max_u32_e64 v4, -5, 1
  buffer_store_dwordx4 v[1:4], off, s[0:3], 0
  s_endpgm
expect:
  out: {i32: [-5, 1, 1, -5]}
