format: 1
about: Operations on constants, and constants that make an operation idle.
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
  s_mov_b32 s20, 0x1234
  s_lshl_b32 s20, s20, 4
  s_sub_u32 s20, s20, 5
  v_mul_lo_u32 v3, v1, 1
  v_add_nc_u32 v3, 0, v3
  v_and_b32 v4, 0, v2
  v_add3_u32 v3, v3, v4, s20
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0x1233a, 0x2233a, 0x1236233a, 0x8001a33b, 0xdeae243b, 0x100a33a, 0xa5c51348, 0x1233b]}
