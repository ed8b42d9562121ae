format: 1
about: A 16-bit multiply keeps only the low half of the product.
private: false
may-not-end: false
arch: gfx1030
wave: 32
workgroup: [2]
groups: [1, 1, 1]
lds: 16
local-ids: 1
system-sgprs: [group-id-x]
float-mode: {round: nearest-even, denorm32: keep}
memory:
  in: {u32: [0xffff, 0x1234]}
  out: {size: 12, fill: 0xdeadbeef}
  noise: {size: 16, random: 7}
user-data: [{buffer: in}, {buffer: out}, {address: noise, offset: 4}, 0x11]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_and_b32 v2, 0xffff, v2
  v_mov_b32 v3, 0
  v_mul_lo_u16 v3, v2, v2
  buffer_store_dword v3, v1, s[4:7], 0 offen
  s_endpgm
expect:
  out: {u32: [0x1, 0x5a90]}
