about: >
  A table gives 64 descriptors their third dword, which differs in a height that a 1D image ignores. After
  one that is too wide for its memory comes another table, which no workgroup reads.
workgroup: [1, 1, 1]
groups: [64, 1, 1]
memory:
  tex: {u32: [7]}
  sizes:
    u32: [{value: 0x80000000, count: 64, step: 0x4000}, 0x80000fff, {value: 0x81000000, count: 4, step: 0x4000}]
  out: {size: 256, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {image: tex, format: R32_UINT, type: 1d, size: [1]}
  - {address: sizes}
code: |
  s_lshl_b32 s15, s14, 2
  s_load_dword s6, s[12:13], s15
  s_waitcnt lgkmcnt(0)
  image_load v1, v0, s[4:11] dmask:1 dim:SQ_RSRC_IMG_1D
  s_waitcnt vmcnt(0)
  buffer_store_dword v1, off, s[0:3], s15
  s_endpgm
expect:
  out: {u32: [{value: 7, count: 64}]}
