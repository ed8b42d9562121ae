about: The words that RADV makes for a tiled RGBA8 image of 40 x 24. A null descriptor reads as zeros.
workgroup: [2, 1, 1]
memory:
  tex: {base: 0x8001_0004_0000, size: 3840}
  out: {size: 16, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {u32: [0x01000400, 0xc3800080, 0x8005c009, 0x91600fac, 0, 0x00400000, 0, 0]}
  - {u32: [0, 0, 0, 0, 0, 0, 0, 0]}
code: |
  v_lshlrev_b32 v8, 3, v0
  v_add_nc_u32 v1, 39, v0
  v_mov_b32 v2, 23
  v_mov_b32 v4, 1.0
  image_store v4, v[1:2], s[4:11] dmask:2 dim:SQ_RSRC_IMG_2D
  s_waitcnt_vscnt null, 0
  image_load v4, v[1:2], s[4:11] dmask:2 dim:SQ_RSRC_IMG_2D
  image_load v5, v[1:2], s[12:19] dmask:8 dim:SQ_RSRC_IMG_2D
  s_waitcnt vmcnt(0)
  buffer_store_dwordx2 v[4:5], v8, s[0:3], 0 offen
  s_endpgm
expect:
  tex: {at: 3832, u32: [0, 0xff00]}
  out: {f32: [1, 0, 0, 0]}
