format: 1
about: The 64-bit atomics whose operand is in LDS too. Each lane runs one of them on its own pair.
workgroup: [15, 1, 1]
arch: gfx1013
lds: 240
memory:
  pairs:
    u64: [
      {value: [0x100000035, 0xffffffffffffffd3], count: 26}, 0xbff0000000000000, 0xc000000000000000,
      0xc000000000000000, 0xbff0000000000000]
user-data: [{buffer: pairs}]
code: |
  v_mul_u32_u24 v1, 16, v0
  buffer_load_dwordx4 v[2:5], v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  ds_write_b128 v1, v[2:5]
  s_mov_b32 exec_lo, 0x1
  ds_add_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x2
  ds_sub_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x4
  ds_rsub_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x8
  ds_inc_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x10
  ds_dec_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x20
  ds_min_src2_i64 v1 offset:2
  s_mov_b32 exec_lo, 0x40
  ds_max_src2_i64 v1 offset:2
  s_mov_b32 exec_lo, 0x80
  ds_min_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x100
  ds_max_src2_u64 v1 offset:2
  s_mov_b32 exec_lo, 0x200
  ds_and_src2_b64 v1 offset:2
  s_mov_b32 exec_lo, 0x400
  ds_or_src2_b64 v1 offset:2
  s_mov_b32 exec_lo, 0x800
  ds_xor_src2_b64 v1 offset:2
  s_mov_b32 exec_lo, 0x1000
  ds_write_src2_b64 v1 offset:2
  s_mov_b32 exec_lo, 0x2000
  ds_min_src2_f64 v1 offset:2
  s_mov_b32 exec_lo, 0x4000
  ds_max_src2_f64 v1 offset:2
  s_mov_b32 exec_lo, 0x7fff
  ds_read_b128 v[2:5], v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dwordx4 v[2:5], v1, s[0:3], 0 offen
  s_endpgm
expect:
  pairs:
    u64: [
      0x100000008, 0xffffffffffffffd3, 0x100000062, 0xffffffffffffffd3, 0xfffffffeffffff9e,
      0xffffffffffffffd3, 0x100000036, 0xffffffffffffffd3, 0x100000034, 0xffffffffffffffd3,
      0xffffffffffffffd3, 0xffffffffffffffd3, 0x100000035, 0xffffffffffffffd3, 0x100000035,
      0xffffffffffffffd3, 0xffffffffffffffd3, 0xffffffffffffffd3, 0x100000011, 0xffffffffffffffd3,
      0xfffffffffffffff7, 0xffffffffffffffd3, 0xfffffffeffffffe6, 0xffffffffffffffd3,
      0xffffffffffffffd3, 0xffffffffffffffd3, 0xc000000000000000, 0xc000000000000000,
      0xbff0000000000000, 0xbff0000000000000]
