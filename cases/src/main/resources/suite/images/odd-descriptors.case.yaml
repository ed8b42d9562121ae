about: Descriptors as games leave them, and as a material's key finds them in a heap.
workgroup: [2, 1, 1]
groups: [2, 1, 1]
memory:
  a: {u32: [10, 11, 12]}
  b: {u32: [20, 21]}
  heap:
    table:
      - {image: a, format: R32_UINT, size: [2, 1], levels: 2}
      - {image: b, format: R32_UINT, size: [2, 1]}
  alike: {u32: [0, 0, 0, 0]}
  unlike: {u32: [1, 0, 0, 0]}
  buffers:
    table:
      - {buffer: heap}
      - {buffer: alike, stride: 8, records: 2}
      - {buffer: unlike, stride: 8, records: 2}
  out: {size: 80, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {address: heap}
  - {address: buffers}
  - {sampler: {address: clamp-to-edge}}
code: |
  v_lshlrev_b32 v9, 2, v0
  v_lshl_add_u32 v8, s12, 3, v9
  v_mov_b32 v1, 0
  v_cvt_f32_u32 v2, v0
  v_mov_b32 v3, 0.5
  v_mov_b32 v6, s12
parts:
  image_load_mip with r128, before other data:
    code: |
      s_load_dwordx4 s[16:19], s[4:5], 0
      s_mov_b32 s20, s12
      s_mov_b32 s21, -1
      s_mov_b32 s22, s12
      s_mov_b32 s23, -1
      s_waitcnt lgkmcnt(0)
      image_load_mip v4, [v1, v1, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D r128
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen
    expect: {out: {u32: [10, 12, 10, 12]}}
  image_load through a null descriptor that has an address and a format:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 32
      s_waitcnt lgkmcnt(0)
      s_and_b32 s19, s19, 0x0fffffff
      image_load v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [0, 0, 0, 0]}}
  image_sample_lz with a sampler whose unused border differs by workgroup:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 32
      s_mov_b32 s24, 0x92
      s_mov_b32 s25, 0
      s_mov_b32 s26, 0
      s_cmp_eq_u32 s12, 0
      s_cselect_b32 s27, 0, 0x40000000
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, v[2:3], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [20, 21, 20, 21]}}
  image_sample_lz by materials whose keys name one image:
    code: |
      s_load_dwordx4 s[28:31], s[6:7], 0
      s_load_dwordx4 s[32:35], s[6:7], 16
      v_readfirstlane_b32 s14, v6
      s_mul_i32 s14, s14, 8
      s_waitcnt lgkmcnt(0)
      s_buffer_load_dword s15, s[32:35], s14
      s_waitcnt lgkmcnt(0)
      s_lshl_b32 s15, s15, 5
      s_buffer_load_dwordx8 s[16:23], s[28:31], s15
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, v[2:3], s[16:23], s[8:11] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:48
    expect: {out: {at: 48, u32: [10, 11, 10, 11]}}
  image_sample_lz by materials whose keys name two images:
    code: |
      s_load_dwordx4 s[28:31], s[6:7], 0
      s_load_dwordx4 s[32:35], s[6:7], 32
      v_readfirstlane_b32 s14, v6
      s_mul_i32 s14, s14, 8
      s_waitcnt lgkmcnt(0)
      s_buffer_load_dword s15, s[32:35], s14
      s_waitcnt lgkmcnt(0)
      s_lshl_b32 s15, s15, 5
      s_buffer_load_dwordx8 s[16:23], s[28:31], s15
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, v[2:3], s[16:23], s[8:11] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:64
    expect: {out: {at: 64, u32: [20, 21, 10, 11]}}
