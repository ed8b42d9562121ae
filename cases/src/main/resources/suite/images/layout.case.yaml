about: Texels lie layer after layer, each with its levels, in tight rows. A descriptor may start at a later level and layer.
workgroup: [4, 1, 1]
memory:
  # Two layers of 4 x 2, 2 x 1 and 1 x 1 texels. Each holds its own index.
  tex: {u16: [{value: 0, count: 22, step: 1}]}
  out: {size: 80, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {image: tex, format: R16_UINT, type: 2d-array, size: [4, 2, 2], levels: 3}
  - {image: tex, format: R16_UINT, type: 2d-array, size: [4, 2, 2], levels: 3, base-level: 1, base-layer: 1}
code: |
  v_lshlrev_b32 v8, 2, v0
  v_mov_b32 v1, 1
  v_mov_b32 v2, 0
parts:
  image_load of a row:
    code: |
      image_load v4, [v0, v1, v1], s[4:11] dmask:1 dim:SQ_RSRC_IMG_2D_ARRAY
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen
    expect: {out: {u32: [15, 16, 17, 18]}}
  image_load_mip of each level:
    code: |
      image_load_mip v4, [v2, v2, v1, v0], s[4:11] dmask:1 dim:SQ_RSRC_IMG_2D_ARRAY
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [11, 19, 21, 0]}}
  image_load from a base level and layer:
    code: |
      image_load v4, [v0, v2, v2], s[12:19] dmask:1 dim:SQ_RSRC_IMG_2D_ARRAY
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [19, 20, 0, 0]}}
  image_get_resinfo of each level:
    code: |
      image_get_resinfo v[4:5], v0, s[4:11] dmask:5 dim:SQ_RSRC_IMG_2D_ARRAY
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:48
      buffer_store_dword v5, v8, s[0:3], 0 offen offset:64
    expect: {out: {at: 48, u32: [4, 2, 1, 0, 2, 2, 2, 0]}}
