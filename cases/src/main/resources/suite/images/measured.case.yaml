about: Rules that were measured on RDNA2 cards, mostly for an address of another type than its image.
workgroup: [4, 1, 1]
memory:
  line: {u32: [10, 11, 12, 13, 20, 21, 30]}
  layers: {u32: {value: 40, count: 12, step: 1}}
  grey: {u8: [0, 51, 255, 102]}
  signed: {size: 8, fill: 0x77777777}
  stored: {size: 16}
  scaled: {size: 4, fill: 0x77777777}
  nibbles: {size: 4, fill: 0x77777777}
  pairs: {size: 8, fill: 0x77777777}
  images:
    table:
      - {image: line, format: R32_UINT, type: 1d, size: [4], levels: 3}
      - {image: line, format: R32_UINT, size: [2, 2]}
      - {image: layers, format: R32_UINT, type: 2d-array, size: [2, 1, 4]}
      - {image: layers, format: R32_UINT, type: 3d, size: [2, 1, 4]}
      - {image: layers, format: R32_UINT, type: 3d, size: [4, 1, 1]}
      - {image: layers, format: R32_UINT, type: cube, size: [1, 1, 12], base-layer: 6}
      - {image: grey, format: R8G8B8A8_SRGB, size: [1, 1]}
      - {image: grey, format: R8G8B8A8_UNORM, size: [1, 1], select: wzyx}
      - {image: signed, format: R8G8_SINT, size: [4, 1]}
      - {image: stored, format: R32_UINT, type: 1d, size: [4]}
      - {image: scaled, format: R8_SSCALED, size: [4, 1]}
      - {image: nibbles, format: R4G4_UNORM_PACK8, size: [4, 1]}
      - {image: pairs, format: R8G8_UINT, size: [4, 1], select: xyzw}
      - {image: layers, format: R32_UINT, type: 1d-array, size: [4, 3]}
  samplers:
    table:
      - {sampler: {address: clamp-to-border}}
      - {sampler: {address: repeat, unnormalized: true, mip-filter: none, min-filter: linear}}
      - {sampler: {address: mirrored-repeat, unnormalized: true, mip-filter: none}}
      - {sampler: {srgb: false}}
      - {sampler: {srgb: true}}
      - {sampler: {address: clamp-to-border, border: opaque-black, compare: always}}
      - {sampler: {compare: always}}
  out: {size: 304, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: images}, {address: samplers}]
code: |
  v_lshlrev_b32 v9, 2, v0
  v_mov_b32 v1, 0
  v_cvt_f32_u32 v2, v0
  v_mad_u32_u24 v3, v0, 2, 1
  v_cvt_f32_u32 v3, v3
  v_mul_f32 v3, 0.125, v3       ; the centres of four texels
  v_mov_b32 v5, 0.5
  v_mov_b32 v6, -3.0
  v_and_b32 v7, 1, v0
  s_load_dwordx4 s[24:27], s[6:7], 0
parts:
  image_load of a line ignores y, and needs z to be 0:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      image_load v4, [v0, v6, v7], s[16:23] dmask:1 dim:SQ_RSRC_IMG_3D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen
    expect: {out: {u32: [10, 0, 12, 0]}}
  image_sample_l of a line ignores v and the layer, even at a border:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      image_sample_l v4, [v3, v6, v6, v2], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D_ARRAY
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [10, 20, 30, 30]}}
  image_store to a line ignores y, and is dropped in another layer:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 288
      v_add_nc_u32 v4, 5, v0
      s_waitcnt lgkmcnt(0)
      image_store v4, [v0, v6, v7], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D_ARRAY
    expect: {stored: {u32: [5, 0, 7, 0]}}
  image_sample_lz of a plane ignores r:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 32
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v3, v3, v6], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_3D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [10, 10, 13, 13]}}
  image_sample_lz of an array takes r for the layer, and rounds it to even:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 64
      v_add_f32 v8, 0.5, v2
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v3, v5, v8], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_3D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:48
    expect: {out: {at: 48, u32: [40, 44, 45, 47]}}
  image_sample_lz of a volume takes the layer for r:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 96
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v3, v5, v3], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D_ARRAY
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:64
    expect: {out: {at: 64, u32: [40, 42, 45, 47]}}
  image_sample_b of one slice needs no r:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 128
      s_load_dwordx4 s[28:31], s[6:7], 48
      s_waitcnt lgkmcnt(0)
      image_sample_b v4, [v6, v3, v5], s[16:23], s[28:31] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:80
    expect: {out: {at: 80, u32: [40, 41, 42, 43]}}
  image_sample_lz of a cube with no face reads the base layer:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 160
      v_add_f32 v8, 1.0, v3
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v8, v3], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:96
    expect: {out: {at: 96, u32: [46, 46, 46, 46]}}
  image_get_resinfo gives layers only to an address that has them:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 64
      s_load_dwordx8 s[32:39], s[4:5], 96
      s_waitcnt lgkmcnt(0)
      image_get_resinfo v10, v1, s[16:23] dmask:4 dim:SQ_RSRC_IMG_1D
      image_get_resinfo v11, v1, s[16:23] dmask:4 dim:SQ_RSRC_IMG_3D
      image_get_resinfo v12, v1, s[32:39] dmask:4 dim:SQ_RSRC_IMG_1D
      s_waitcnt vmcnt(0)
      v_lshl_or_b32 v4, v11, 8, v10
      v_lshl_or_b32 v4, v12, 16, v4
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:112
    expect: {out: {at: 112, u32: {value: 0x040400, count: 4}}}
  image_sample_lz_o in texels clamps in place of repeating, after the offset:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_load_dwordx4 s[28:31], s[6:7], 16
      v_mov_b32 v10, 2
      v_add_f32 v11, 0.5, v2
      s_waitcnt lgkmcnt(0)
      image_sample_lz_o v4, v[10:11], s[16:23], s[28:31] dmask:1 dim:SQ_RSRC_IMG_1D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:128
    expect: {out: {at: 128, u32: [12, 13, 13, 13]}}
  image_sample_lz in texels mirrors only once:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_load_dwordx4 s[28:31], s[6:7], 32
      v_mad_i32_i24 v8, v0, 4, -6
      v_cvt_f32_i32 v8, v8
      v_add_f32 v8, 0.5, v8
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, v8, s[16:23], s[28:31] dmask:1 dim:SQ_RSRC_IMG_1D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:144
    expect: {out: {at: 144, u32: [13, 11, 12, 13]}}
  image_sample_lz that skips the sRGB curve:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 192
      s_load_dwordx4 s[28:31], s[6:7], 48
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v5, v5], s[16:23], s[28:31] dmask:2 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:160
    writes: {out: {at: 160, size: 16}}
  image_sample_lz that forces the sRGB curve:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 224
      s_load_dwordx4 s[28:31], s[6:7], 64
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v5, v5], s[16:23], s[28:31] dmask:4 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:176
    writes: {out: {at: 176, size: 16}}
  image_sample_lz selects from a border as from a texel:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 224
      s_load_dwordx4 s[28:31], s[6:7], 80
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v6, v5], s[16:23], s[28:31] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:192
    expect: {out: {at: 192, f32: {value: 1, count: 4}}}
  image_sample_c_lz of colours never passes:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 192
      s_load_dwordx4 s[28:31], s[6:7], 96
      s_waitcnt lgkmcnt(0)
      image_sample_c_lz v4, [v3, v5, v5], s[16:23], s[28:31] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:208
    expect: {out: {at: 208, u32: [0, 0, 0, 0]}}
  image_store of halves extends their sign, and then saturates:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 256
      v_mul_u32_u24 v4, 0x64, v0
      v_sub_nc_u32 v8, 0, v4
      v_lshl_or_b32 v4, v8, 16, v4
      s_waitcnt lgkmcnt(0)
      image_store v4, v[0:1], s[16:23] dmask:3 dim:SQ_RSRC_IMG_2D d16
    expect: {signed: {i8: [0, 0, 100, -100, 127, -128, 127, -128]}}
  image_sample_lz with a sampler that ends in VCC:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      s_mov_b64 s[104:105], s[24:25]
      s_mov_b64 vcc, s[26:27]
      image_sample_lz v4, v3, s[16:23], s[104:107] dmask:1 dim:SQ_RSRC_IMG_1D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:224
    expect: {out: {at: 224, u32: [10, 11, 12, 13]}}
  image_load through a descriptor of type 1:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      s_and_b32 s19, s19, 0x0fffffff
      s_or_b32 s19, s19, 0x10000000
      image_load v4, v0, s[16:23] dmask:8 dim:SQ_RSRC_IMG_1D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:240
    expect: {out: {at: 240, u32: [0, 0, 0, 0]}}
  image_store takes a scaled format for a norm:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 320
      v_fma_f32 v4, v2, 1.0, -2.0
      s_waitcnt lgkmcnt(0)
      image_store v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
    expect: {scaled: {i8: [-127, -127, 0, 127]}}
  image_store leaves two channels of four bits as they were:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 352
      s_waitcnt lgkmcnt(0)
      image_store v[5:6], v[0:1], s[16:23] dmask:3 dim:SQ_RSRC_IMG_2D
      buffer_store_dword v0, v9, s[0:3], 0 offen offset:256
    expect: {nibbles: {u32: [0x77777777]}, out: {at: 256, u32: [0, 1, 2, 3]}}
  image_store puts w second in a pair:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 384
      v_mov_b32 v10, 1
      v_mov_b32 v11, 2
      v_mov_b32 v12, 3
      v_add_nc_u32 v13, 4, v0
      s_waitcnt lgkmcnt(0)
      image_store v[10:13], v[0:1], s[16:23] dmask:15 dim:SQ_RSRC_IMG_2D
    expect: {pairs: {u8: [1, 4, 1, 5, 1, 6, 1, 7]}}
  image_get_resinfo gives a 1D array's layers only as its height:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 416
      s_waitcnt lgkmcnt(0)
      image_get_resinfo v[10:11], v1, s[16:23] dmask:6 dim:SQ_RSRC_IMG_1D_ARRAY
      s_waitcnt vmcnt(0)
      v_lshl_or_b32 v4, v11, 8, v10
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:272
    expect: {out: {at: 272, u32: [3, 3, 3, 3]}}
  image_sample_lz rounds a cube's face down:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 160
      v_add_f32 v8, 1.0, v5
      v_add_f32 v10, 0.75, v2
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v8, v8, v10], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_CUBE
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v9, s[0:3], 0 offen offset:288
    expect: {out: {at: 288, u32: [46, 47, 48, 49]}}
