format: 1
about: >
  With the offset's top bit, the address register also holds the signed distance to the operand.
arch: gfx1013
workgroup: [1, 1, 1]
lds: 65536
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v3, 0xff00
  v_mov_b32 v4, 1
  v_mov_b32 v5, 20
  v_mov_b32 v6, 300
  ds_write_b96 v3, v[4:6]
  v_mov_b32 v4, 0x2ff04
  ds_add_src2_u32 v4 offset:0x8000
  ds_read_b32 v2, v3 offset:4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v4, 0xfffeff04
  ds_add_src2_u32 v4 offset:0x8000
  ds_read_b32 v2, v3 offset:4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:4
  v_mov_b32 v4, 0x3ff04
  ds_add_src2_u32 v4 offset:0x8000
  ds_read_b32 v2, v3 offset:4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
  s_endpgm
expect:
  out:
    # one dword ahead
    - {at: 0, u32: [320]}
    # one dword behind
    - {at: 4, u32: [321]}
    # an address past the end, with bit 16
    - {at: 8, u32: [321]}
