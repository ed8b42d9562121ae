about: Levels, cubes, offsets and selects just past what the other cases reach.
workgroup: [4, 1, 1]
memory:
  ints: {u32: [{value: 0x01020304, count: 512, step: 0x01030507}]}
  reals: {u32: [{value: 0x40000000, count: 128, step: 0x20000}]}
  written: {size: 8}
  entries:
    table:
      - {image: ints, format: R32_UINT, size: [4, 4], levels: 3, last-level: 1}
      - {sampler: {}}
      - {image: ints, format: R32_UINT, type: 1d, size: [256], levels: 9}
      - {sampler: {}}
      - {image: ints, format: R8G8_UINT, size: [4, 1], select: xyzw}
      - {sampler: {}}
      - {image: ints, format: E5B9G9R9_UFLOAT_PACK32, size: [4, 1], select: xyzw}
      - {sampler: {}}
      - {image: reals, format: R32_SFLOAT, type: cube, size: [1, 1, 30]}
      - {sampler: {seamless: false, address: clamp-to-edge}}
      - {image: reals, format: R32_SFLOAT, size: [12, 4], levels: 2}
      - {sampler: {min-filter: linear}}
      - {image: reals, format: R32_SFLOAT, size: [12, 4], levels: 2}
      - {sampler: {min-lod: 5}}
      - {image: written, format: R32_UINT, size: [2, 1]}
      - {sampler: {}}
  out: {size: 176, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: entries}]
code: |
  v_lshlrev_b32 v8, 2, v0
  v_mov_b32 v1, 0
  v_cvt_f32_u32 v6, v0
  v_mul_f32 v2, 0.23, v6
  v_mov_b32 v3, 0.3
parts:
  image_load_mip past a last level that is not the last in memory:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      image_load_mip v4, [v1, v1, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:0
    writes: {out: {at: 0, size: 16}}
  image_load through the highest null descriptor:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      s_mov_b32 s19, 0x1fffffff
      image_load v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:16
    writes: {out: {at: 16, size: 16}}
  image_load_mip with r128 and nine levels:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 48
      v_add_nc_u32 v5, 6, v0
      s_waitcnt lgkmcnt(0)
      image_load_mip v4, [v1, v5], s[16:23] dmask:1 dim:SQ_RSRC_IMG_1D r128
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:32
    writes: {out: {at: 32, size: 16}}
  image_load of three halves, which keeps the fourth:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 96
      v_mov_b32 v10, -1
      v_mov_b32 v11, 0x5eed1e55
      s_waitcnt lgkmcnt(0)
      image_load v[10:11], v[0:1], s[16:23] dmask:7 dim:SQ_RSRC_IMG_2D d16
      s_waitcnt vmcnt(0)
      v_mov_b32 v4, v11
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:48
    writes: {out: {at: 48, size: 16}}
  image_load of an alpha that the format lacks:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 96
      s_waitcnt lgkmcnt(0)
      image_load v4, v[0:1], s[16:23] dmask:8 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:64
    writes: {out: {at: 64, size: 16}}
  image_load of the place of a shared exponent:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 144
      s_waitcnt lgkmcnt(0)
      image_load v4, v[0:1], s[16:23] dmask:8 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:80
    writes: {out: {at: 80, size: 16}}
  image_sample_lz past the last cube:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 192
      s_load_dwordx4 s[24:27], s[4:5], 224
      v_mov_b32 v7, 1.5
      v_mul_f32 v5, 0x41880000, v6
      v_add_f32 v5, 0x41000000, v5
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v7, v7, v5], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_CUBE
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:96
    writes: {out: {at: 96, size: 16}}
  image_sample_lz_o with a constant offset of 8:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 240
      s_load_dwordx4 s[24:27], s[4:5], 272
      v_mov_b32 v5, 8
      s_waitcnt lgkmcnt(0)
      image_sample_lz_o v4, [v5, v2, v3], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:112
    writes: {out: {at: 112, size: 16}}
  image_sample_l_o that magnifies, with a minifying filter of its own:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 240
      s_load_dwordx4 s[24:27], s[4:5], 272
      v_mov_b32 v5, -1.0
      s_waitcnt lgkmcnt(0)
      image_sample_l_o v4, [v0, v2, v3, v5], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:128
    writes: {out: {at: 128, size: 16}}
  image_gather4_l with a least level past the last:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 288
      s_load_dwordx4 s[24:27], s[4:5], 320
      s_waitcnt lgkmcnt(0)
      image_gather4_l v[10:13], [v2, v3, v1], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      v_mov_b32 v4, v10
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:144
    writes: {out: {at: 144, size: 16}}
  image_load_mip of a written image, at a known level that it lacks:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 336
      v_mov_b32 v5, 3
      s_waitcnt lgkmcnt(0)
      image_store v8, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt_vscnt null, 0
      image_load_mip v4, [v0, v1, v5], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:160
    writes: {out: {at: 160, size: 16}, written: {at: 0}}
