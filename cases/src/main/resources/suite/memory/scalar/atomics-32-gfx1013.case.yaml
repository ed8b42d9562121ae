format: 1
about: Every 32-bit scalar atomic, by address and then by descriptor, each on a cell of its own.
workgroup: [1, 1, 1]
arch: gfx1013
memory:
  cells:
    u32: [{value: 53, count: 26}]
  out: {size: 4, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: cells}
  - {address: cells}
  - 0
  - 0
  - {u32: [0xffffffd3, 0x35]}
code: |
  v_mov_b32 v1, 0
  s_atomic_swap s12, s[8:9], 0
  s_atomic_cmpswap s[12:13], s[8:9], 4
  s_atomic_add s12, s[8:9], 8
  s_atomic_sub s12, s[8:9], 12
  s_atomic_smin s12, s[8:9], 16
  s_atomic_umin s12, s[8:9], 20
  s_atomic_smax s12, s[8:9], 24
  s_atomic_umax s12, s[8:9], 28
  s_atomic_and s12, s[8:9], 32
  s_atomic_or s12, s[8:9], 36
  s_atomic_xor s12, s[8:9], 40
  s_atomic_inc s12, s[8:9], 44
  s_atomic_dec s12, s[8:9], 48
  s_buffer_atomic_swap s12, s[4:7], 52
  s_buffer_atomic_cmpswap s[12:13], s[4:7], 56
  s_buffer_atomic_add s12, s[4:7], 60
  s_buffer_atomic_sub s12, s[4:7], 64
  s_buffer_atomic_smin s12, s[4:7], 68
  s_buffer_atomic_umin s12, s[4:7], 72
  s_buffer_atomic_smax s12, s[4:7], 76
  s_buffer_atomic_umax s12, s[4:7], 80
  s_buffer_atomic_and s12, s[4:7], 84
  s_buffer_atomic_or s12, s[4:7], 88
  s_buffer_atomic_xor s12, s[4:7], 92
  s_buffer_atomic_inc s12, s[4:7], 96
  s_buffer_atomic_dec s12, s[4:7], 100 glc
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  cells:
    u32: [
      0xffffffd3, 0xffffffd3, 8, 98, 0xffffffd3, 53, 53, 0xffffffd3, 17, 0xfffffff7, 0xffffffe6, 54,
      52, 0xffffffd3, 0xffffffd3, 8, 98, 0xffffffd3, 53, 53, 0xffffffd3, 17, 0xfffffff7, 0xffffffe6,
      54, 52]
  out:
    # what the last one returned
    - {at: 0, u32: [53]}
