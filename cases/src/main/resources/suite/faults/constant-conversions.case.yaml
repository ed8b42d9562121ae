format: 1
about: A conversion keeps its sign when a driver can work it out from constants alone.
workgroup: [1, 1, 1]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
code: |
  v_cvt_f32_i32 v1, -5
  v_cvt_f32_i32 v2, 0x80000000
  v_cvt_off_f32_i4 v3, 15
  buffer_store_dwordx3 v[1:3], off, s[0:3], 0
  s_endpgm
expect:
  out: {f32: [-5.0, -2147483648.0, -0.0625]}
