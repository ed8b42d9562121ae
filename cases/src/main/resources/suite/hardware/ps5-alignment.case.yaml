format: 1
about: A PS5 drops the low two bits of a buffer dword's address, wherever they come from.
arch: gfx1013
workgroup: [1, 1, 1]
memory:
  in: {u32: [0xa3a2a1a0, 0xb3b2b1b0, 0xc3c2c1c0, 0xd3d2d1d0, 6]}
  out: {size: 24, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}, {buffer: in, offset: 3}]
code: |
  buffer_load_dword v1, off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  buffer_load_dwordx2 v[2:3], v1, s[0:3], 0 offen
  buffer_load_dword v4, off, s[8:11], 0
  buffer_load_dword v5, off, s[8:11], 0 offset:9
  s_waitcnt vmcnt(0)
  buffer_store_dwordx4 v[2:5], off, s[4:7], 0
  buffer_store_dword v1, off, s[4:7], 0 offset:19
  s_endpgm
expect:
  out: {u32: [0xb3b2b1b0, 0xc3c2c1c0, 0xa3a2a1a0, 0xd3d2d1d0, 6, 0xdeadbeef]}
