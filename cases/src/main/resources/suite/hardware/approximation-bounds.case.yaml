format: 1
about: >
  The f64 approximations are only as precise as an f32, even where the true value is a double, and
  an f32 sine may be several floats off.
workgroup: [1, 1, 1]
memory:
  in: {table: [{f64: [9, 5]}, {f32: 0x1p-16}]}
  out: {size: 20, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx4 v[2:5], off, s[0:3], 0
  buffer_load_dword v6, off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_sqrt_f64 v[2:3], v[2:3]
  v_rcp_f64 v[4:5], v[4:5]
  v_sin_f32 v6, v6
  buffer_store_dwordx4 v[2:5], off, s[4:7], 0
  buffer_store_dword v6, off, s[4:7], 0 offset:16
  s_endpgm
expect:
  out:
    - {f64: [3, 0.2], ulp: 0x20000000}
    - {at: 16, f32: 0x1.921fb6p-14, ulp: 16}
