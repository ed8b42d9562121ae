about: >
  A table gives 65 descriptors their third dword, which differs in a height that a 1D image ignores. The
  workgroup that takes the last has no lane on.
workgroup: [1, 1, 1]
groups: [65, 1, 1]
memory:
  tex: {u32: [7]}
  sizes: {u32: [{value: 0x80000000, count: 65, step: 0x4000}]}
  out: {size: 256, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {image: tex, format: R32_UINT, type: 1d, size: [1]}
  - {address: sizes}
code: |
  s_cmp_lt_u32 s14, 64
  s_cselect_b32 exec_lo, exec_lo, 0
  s_lshl_b32 s15, s14, 2
  s_load_dword s6, s[12:13], s15
  s_waitcnt lgkmcnt(0)
  image_load v1, v0, s[4:11] dmask:1 dim:SQ_RSRC_IMG_1D
  s_waitcnt vmcnt(0)
  buffer_store_dword v1, off, s[0:3], s15
  s_endpgm
expect:
  out: {u32: [{value: 7, count: 64}]}
