format: 1
about: >
  A buffer that counts bytes does not check its index, and the selects do not move a plain access.
workgroup: [2, 1, 1]
memory:
  in: {u32: [10, 20]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: in, stride: 4, select: yyyy}, {buffer: out, stride: 8}]
code: |
  v_mov_b32 v1, 1000
  buffer_load_dword v2, v1, s[0:3], 0 idxen offset:4
  buffer_load_dword v3, off, s[4:7], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx2 v[2:3], v0, s[8:11], 0 idxen
  s_endpgm
expect:
  out: {u32: [20, 10, 20, 10]}
