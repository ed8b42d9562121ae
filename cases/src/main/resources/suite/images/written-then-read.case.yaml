about: A wave sees its own stores to an image, in another lane and through another format.
memory:
  tex: {size: 128, fill: 0xdeadbeef}
  out: {size: 128, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {image: tex, format: R32_UINT, type: 1d, size: [32]}
  - {image: tex, format: R16G16_SINT, type: 1d, size: [32]}
code: |
  v_lshlrev_b32 v8, 2, v0
  v_lshlrev_b32 v1, 16, v0
  image_store v1, v0, s[4:11] dmask:1 dim:SQ_RSRC_IMG_1D
  s_waitcnt_vscnt null, 0
  v_xor_b32 v2, 31, v0
  v_mov_b32 v3, 0xff000000
  image_atomic_or v3, v2, s[4:11] dmask:1 dim:SQ_RSRC_IMG_1D
  s_waitcnt_vscnt null, 0
  v_add_nc_u32 v2, 1, v0
  image_load v4, v2, s[12:19] dmask:2 dim:SQ_RSRC_IMG_1D
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, v8, s[0:3], 0 offen
  s_endpgm
expect:
  tex: {u32: [{value: 0xff000000, count: 32, step: 0x10000}]}
  out: {i32: [{value: -255, count: 31, step: 1}, 0]}
