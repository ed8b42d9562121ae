format: 1
about: >
  On a PS5 a descriptor of format 0 loads zeros and stores nothing. One of an image's type makes the
  instruction do nothing at all, so a load leaves its register as it was.
arch: gfx1013
workgroup: [1, 1, 1]
memory:
  data: {u32: [11, 22]}
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: data, format: 0}, {buffer: out}, {buffer: data}]
code: |
  s_bitset1_b32 s11, 31
  v_mov_b32 v1, 5
  v_mov_b32 v2, 6
  v_mov_b32 v3, 7
  buffer_store_dword v1, off, s[0:3], 0
  buffer_store_dword v1, off, s[8:11], 0 offset:4
  buffer_load_dword v1, off, s[0:3], 0
  buffer_load_dword v2, off, s[8:11], 0
  buffer_atomic_add v3, off, s[8:11], 0 glc
  s_waitcnt vmcnt(0)
  buffer_store_dwordx3 v[1:3], off, s[4:7], 0
  s_endpgm
expect:
  data: {u32: [11, 22]}
  out: {u32: [0, 6, 7]}
