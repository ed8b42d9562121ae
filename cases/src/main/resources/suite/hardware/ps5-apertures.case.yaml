format: 1
about: A PS5 has LDS at the flat addresses from 0x80000000 times 2^32, and scratch from 0x70000000.
arch: gfx1013
workgroup: [1, 1, 1]
lds: 16
scratch: 16
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mov_b64 s[10:11], src_shared_base
  s_mov_b64 s[12:13], src_private_limit
  v_mov_b32 v2, 8
  v_mov_b32 v3, 0x80000000
  v_mov_b32 v4, s11
  v_mov_b32 v5, s13
  v_mov_b32 v1, 41
  flat_store_dword v[2:3], v1
  v_mov_b32 v3, 0x70000000
  v_mov_b32 v1, 42
  flat_store_dword v[2:3], v1
  ds_read_b32 v6, v2
  scratch_load_dword v7, v2, off
  s_waitcnt vmcnt(0) lgkmcnt(0)
  buffer_store_dwordx4 v[4:7], off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [0x80000000, 0x70000000, 41, 42]}
