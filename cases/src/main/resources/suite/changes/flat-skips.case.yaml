format: 1
about: Two blocks have no active lane; only the second would do harm if it ran.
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
  v_mov_b32 v3, v1
  s_mov_b32 s21, 1
  v_cmp_eq_u32 vcc_lo, 7, v1
  s_and_saveexec_b32 s20, vcc_lo
  s_cbranch_execz second
  v_mov_b32 v3, v2
  second:
  s_cbranch_execz done
  s_mov_b32 s21, 2
  done:
  s_mov_b32 exec_lo, s20
  v_add_nc_u32 v3, s21, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0x0, 0x10000, 0x12350000, 0x80008001, 0xdead0101, 0xff8000, 0xa5c3f00e, 0x1]}
