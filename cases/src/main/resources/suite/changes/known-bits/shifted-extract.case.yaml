format: 1
about: Two fields lie above a left shift, and one starts in its zeros.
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
  v_lshlrev_b32 v4, 8, v1
  v_bfe_u32 v3, v4, 12, 8
  v_bfe_i32 v5, v4, 8, 16
  v_bfe_u32 v6, v4, 7, 4
  v_add3_u32 v3, v3, v5, v6
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0x10c, 0x10c, 0x10c, 0xffff8000, 0x110, 0x810c, 0xfffff017, 0x0]}
