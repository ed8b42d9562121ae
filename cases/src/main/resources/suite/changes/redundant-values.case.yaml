format: 1
about: A product is computed again in a later block, and a difference only on one path.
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
  v_mul_lo_u32 v3, v1, v2
  s_cmp_lg_u32 s2, 0
  s_cbranch_scc1 join
  v_sub_nc_u32 v3, v1, v2
  join:
  v_mul_lo_u32 v4, v2, v1
  v_sub_nc_u32 v5, v1, v2
  v_add3_u32 v3, v3, v4, v5
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0x2, 0xfffc0002, 0x57a1fff9, 0xfffe0000, 0x57c00000, 0x81ff0002, 0x6ab5e96, 0xffff0001]}
