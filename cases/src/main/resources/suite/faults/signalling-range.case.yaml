format: 1
about: In IEEE mode a minimum quiets a signalling NaN, from the first to the last, and passes over a quiet one.
float-mode: {ieee: true}
workgroup: [4, 1, 1]
memory:
  in: {u32: [0x7f800000, 0x7f800001, 0x7fbfffff, 0x7fc00000]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  v_lshlrev_b32 v0, 2, v0
  buffer_load_dword v1, v0, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_min_f32 v2, 1.0, v1
  buffer_store_dword v2, v0, s[4:7], 0 offen
  s_endpgm
expect:
  out: {u32: [0x3f800000, 0x7fc00001, 0x7fffffff, 0x3f800000]}
