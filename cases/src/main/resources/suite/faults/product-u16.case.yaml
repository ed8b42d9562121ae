format: 1
about: A 16-bit multiply keeps only the low half of the product.
memory:
  in: {u32: [0xffff, 0x1234]}
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_mov_b32 v3, 0
  v_mul_lo_u16 v3, v2, v2
  buffer_store_dword v3, v1, s[4:7], 0 offen
  s_endpgm
expect:
  out: {u32: [0x1, 0x5a90, {value: 0, count: 30}]}
