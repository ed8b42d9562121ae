format: 1
about: The 32-bit atomics whose operand is in LDS too. Each lane runs one of them on its own pair.
workgroup: [16, 1, 1]
arch: gfx1013
lds: 128
memory:
  pairs:
    u32: [
      {value: [53, 0xffffffd3], count: 26}, 0xbf800000, 0xc0000000, 0xc0000000, 0xbf800000,
      0x3fc00000, 0x40000000]
user-data: [{buffer: pairs}]
code: |
  v_mul_u32_u24 v1, 8, v0
  buffer_load_dwordx2 v[2:3], v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  ds_write_b64 v1, v[2:3]
  s_mov_b32 exec_lo, 0x1
  ds_add_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x2
  ds_sub_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x4
  ds_rsub_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x8
  ds_inc_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x10
  ds_dec_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x20
  ds_min_src2_i32 v1 offset:1
  s_mov_b32 exec_lo, 0x40
  ds_max_src2_i32 v1 offset:1
  s_mov_b32 exec_lo, 0x80
  ds_min_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x100
  ds_max_src2_u32 v1 offset:1
  s_mov_b32 exec_lo, 0x200
  ds_and_src2_b32 v1 offset:1
  s_mov_b32 exec_lo, 0x400
  ds_or_src2_b32 v1 offset:1
  s_mov_b32 exec_lo, 0x800
  ds_xor_src2_b32 v1 offset:1
  s_mov_b32 exec_lo, 0x1000
  ds_write_src2_b32 v1 offset:1
  s_mov_b32 exec_lo, 0x2000
  ds_min_src2_f32 v1 offset:1
  s_mov_b32 exec_lo, 0x4000
  ds_max_src2_f32 v1 offset:1
  s_mov_b32 exec_lo, 0x8000
  ds_add_src2_f32 v1 offset:1
  s_mov_b32 exec_lo, 0xffff
  ds_read_b64 v[2:3], v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dwordx2 v[2:3], v1, s[0:3], 0 offen
  s_endpgm
expect:
  pairs:
    u32: [
      8, 0xffffffd3, 98, 0xffffffd3, 0xffffff9e, 0xffffffd3, 54, 0xffffffd3, 52, 0xffffffd3,
      0xffffffd3, 0xffffffd3, 53, 0xffffffd3, 53, 0xffffffd3, 0xffffffd3, 0xffffffd3, 17,
      0xffffffd3, 0xfffffff7, 0xffffffd3, 0xffffffe6, 0xffffffd3, 0xffffffd3, 0xffffffd3,
      0xc0000000, 0xc0000000, 0xbf800000, 0xbf800000, 0x40600000, 0x40000000]
