about: >
  A store makes a descriptor null before it is loaded. The store's buffer ends with that dword.
workgroup: [1, 1, 1]
memory:
  tex: {u32: [7]}
  images: {table: [{u32: [{value: 0, count: 16}]}, {image: tex, format: R32_UINT, size: [1, 1]}]}
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: images, records: 80}, {address: images}]
code: |
  buffer_store_dword v0, off, s[4:7], 0 offset:76 glc
  s_waitcnt_vscnt null, 0
  s_dcache_inv
  s_load_dwordx8 s[16:23], s[8:9], 64 glc
  s_waitcnt lgkmcnt(0)
  image_load v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [0]}
