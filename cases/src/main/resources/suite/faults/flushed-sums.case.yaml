format: 1
about: With denormal sources kept and results flushed, a sum is zero up to the last denormal.
float-mode: {denorm32: keep-inputs}
workgroup: [4, 1, 1]
memory:
  a: {u32: [1, 0x7ffffe, 0x7fffff, 0x80ffffff]}
  b: {u32: [1, 1, 1, 0x800000]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: a}, {buffer: b}, {buffer: out}]
code: |
  v_lshlrev_b32 v0, 2, v0
  buffer_load_dword v1, v0, s[0:3], 0 offen
  buffer_load_dword v2, v0, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_add_f32 v3, v1, v2
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0, 0, 0x800000, 0x80000000]}
