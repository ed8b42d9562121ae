about: The sum of two f32 denormals is kept, though many hosts flush it.
float-mode: {denorm32: keep}
workgroup: [1, 1, 1]
memory:
  data: {u32: [1, 1, 0xdeadbeef]}
user-data: [{address: data}]
code: |
  global_load_dwordx2 v[1:2], v0, s[0:1]
  s_waitcnt vmcnt(0)
  v_add_f32 v3, v1, v2
  global_store_dword v0, v3, s[0:1] offset:8
  s_endpgm
expect:
  data: {u32: [1, 1, 2]}
