format: 1
about: A stack pointer need not be aligned while no lane uses it.
workgroup: [4, 1, 1]
scratch: 32
memory:
  loaded: {u32: [257, 0]}
  out: {size: 16, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {address: (scratch)}
  - {u32: [0xffffffff, 0x31c16fac]}
  - {address: loaded}
code: |
  v_lshlrev_b32 v1, 2, v0
  s_load_dwordx2 s[12:13], s[8:9], 0
  s_waitcnt lgkmcnt(0)
  s_or_b32 s5, s5, 0x80000000
  v_add_nc_u32 v2, 7, v0
  s_mov_b32 exec_lo, s13
  buffer_store_dword v0, off, s[4:7], s12 offset:4
  buffer_load_dword v2, off, s[4:7], s12 offset:4
  s_mov_b32 exec_lo, 15
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [7, 8, 9, 10]}
