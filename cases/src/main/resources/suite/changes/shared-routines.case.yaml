format: 1
about: A long chain of float arithmetic, with neg and abs between its links.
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
  v_cvt_f32_ubyte0 v3, v1
  v_cvt_f32_ubyte0 v2, v2
  v_mov_b32 v4, 1.0
  .rept 40
  v_fma_f32 v3, -v3, v4, v2
  v_mul_f32 v3, v3, v4
  v_add_f32 v3, |v3|, v4
  .endr
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out: {u32: [0x437f0000, 0x437f0000, 0x43570000, 0x42200000, 0x42200000, 0x437f0000, 0x41500000, 0x40000000]}
