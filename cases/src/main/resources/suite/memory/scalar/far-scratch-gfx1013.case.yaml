format: 1
about: The offset of a scalar scratch load is unsigned, and 64 times it may pass 32 bits.
workgroup: [1, 1, 1]
arch: gfx1013
memory:
  in: {u32: [{value: 1, count: 32, step: 1}]}
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{address: out}, {address: in}, 0x80000001]
code: |
  s_sub_u32 s3, s3, 32
  s_scratch_load_dword s8, s[2:3], s4
  s_waitcnt lgkmcnt(0)
  s_store_dword s8, s[0:1], 0
  s_dcache_wb
  s_endpgm
expect:
  out: {u32: [17]}
