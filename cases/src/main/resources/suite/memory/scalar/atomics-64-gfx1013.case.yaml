format: 1
about: Every 64-bit scalar atomic, by address and then by descriptor, each on a cell of its own.
workgroup: [1, 1, 1]
arch: gfx1013
memory:
  cells:
    u64: [{value: 0x100000035, count: 26}]
  out: {size: 4, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: cells}
  - {address: cells}
  - 0
  - 0
  - {u64: [0xffffffffffffffd3, 0x100000035]}
code: |
  v_mov_b32 v1, 0
  s_atomic_swap_x2 s[12:13], s[8:9], 0
  s_atomic_cmpswap_x2 s[12:15], s[8:9], 8
  s_atomic_add_x2 s[12:13], s[8:9], 16
  s_atomic_sub_x2 s[12:13], s[8:9], 24
  s_atomic_smin_x2 s[12:13], s[8:9], 32
  s_atomic_umin_x2 s[12:13], s[8:9], 40
  s_atomic_smax_x2 s[12:13], s[8:9], 48
  s_atomic_umax_x2 s[12:13], s[8:9], 56
  s_atomic_and_x2 s[12:13], s[8:9], 64
  s_atomic_or_x2 s[12:13], s[8:9], 72
  s_atomic_xor_x2 s[12:13], s[8:9], 80
  s_atomic_inc_x2 s[12:13], s[8:9], 88
  s_atomic_dec_x2 s[12:13], s[8:9], 96
  s_buffer_atomic_swap_x2 s[12:13], s[4:7], 104
  s_buffer_atomic_cmpswap_x2 s[12:15], s[4:7], 112
  s_buffer_atomic_add_x2 s[12:13], s[4:7], 120
  s_buffer_atomic_sub_x2 s[12:13], s[4:7], 128
  s_buffer_atomic_smin_x2 s[12:13], s[4:7], 136
  s_buffer_atomic_umin_x2 s[12:13], s[4:7], 144
  s_buffer_atomic_smax_x2 s[12:13], s[4:7], 152
  s_buffer_atomic_umax_x2 s[12:13], s[4:7], 160
  s_buffer_atomic_and_x2 s[12:13], s[4:7], 168
  s_buffer_atomic_or_x2 s[12:13], s[4:7], 176
  s_buffer_atomic_xor_x2 s[12:13], s[4:7], 184
  s_buffer_atomic_inc_x2 s[12:13], s[4:7], 192
  s_buffer_atomic_dec_x2 s[12:13], s[4:7], 200 glc
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  cells:
    u64: [
      0xffffffffffffffd3, 0xffffffffffffffd3, 0x100000008, 0x100000062, 0xffffffffffffffd3,
      0x100000035, 0x100000035, 0xffffffffffffffd3, 0x100000011, 0xfffffffffffffff7,
      0xfffffffeffffffe6, 0x100000036, 0x100000034, 0xffffffffffffffd3, 0xffffffffffffffd3,
      0x100000008, 0x100000062, 0xffffffffffffffd3, 0x100000035, 0x100000035, 0xffffffffffffffd3,
      0x100000011, 0xfffffffffffffff7, 0xfffffffeffffffe6, 0x100000036, 0x100000034]
  out:
    # what the last one returned
    - {at: 0, u32: [53]}
