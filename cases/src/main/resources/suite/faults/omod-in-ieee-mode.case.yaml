format: 1
about: IEEE mode turns the output modifier off, even where denormals are flushed.
float-mode: {ieee: true}
workgroup: [1, 1, 1]
memory:
  data: {f32: [1.5, 0.0]}
user-data: [{buffer: data}]
code: |
  buffer_load_dword v1, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  v_add_f32 v2, v1, v1 mul:4
  buffer_store_dword v2, off, s[0:3], 0 offset:4
  s_endpgm
expect:
  data: {f32: [1.5, 3.0]}
