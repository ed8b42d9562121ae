format: 1
about: One mask clears nothing, and another keeps nothing of a merged part.
workgroup: [8, 1, 1]
memory:
  a: {u32: [0xffffffff, 0xffff, 0x1234ffff, 0x80008000, 0xdead0100, 0xff7fff, 0xa5c3f00d, 0x0]}
  b: {u32: [0xffffffff, 0xffff, 0xabcd0002, 0x28000, 0xbeef0100, 0xff007fff, 0x5a3c0ff1, 0xffff]}
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: a}, {buffer: b}, {buffer: out}]
code: |
  v_lshlrev_b32 v0, 2, v0
  buffer_load_dword v1, v0, s[0:3], 0 offen
  buffer_load_dword v2, v0, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_lshrrev_b32 v3, 24, v1
  v_and_b32 v3, 0xff, v3
  v_lshl_or_b32 v4, v1, 16, v2
  v_and_b32 v4, 0xff00, v4
  v_add_nc_u32 v3, v3, v4
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0xffff, 0xff00, 0x12, 0x8080, 0x1de, 0x7f00, 0xfa5, 0xff00]}
