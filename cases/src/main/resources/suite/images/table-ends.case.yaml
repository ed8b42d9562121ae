about: >
  Stores go through tables. Each ends with its index's mask, or in a descriptor that is malformed or too wide. After
  that lies one that nothing uses, which shows the same texels in another shape.
workgroup: [1, 1, 1]
groups: [2, 1, 1]
memory:
  small: {base: 0x8001_0004_0000, size: 8}
  a0: {size: 8}
  a1: {size: 8}
  a:
    table:
      - {image: a0, format: R32_UINT, size: [2, 1]}
      - {image: a1, format: R32_UINT, size: [2, 1]}
      - {u32: [{value: 0x20000000, count: 8}]}
      - {image: a0, format: R32_UINT, size: [1, 2]}
  b0: {size: 8}
  b1: {size: 8}
  b:
    table:
      - {image: b0, format: R32_UINT, size: [2, 1]}
      - {image: b1, format: R16_UINT, size: [4, 1]}
      - {u32: [0x01000400, 0xc1400080, 0x80000fff, 0x90000fac, 0, 0, 0, 0]}
      - {image: b0, format: R32_UINT, size: [1, 2]}
  c0: {size: 8}
  c1: {size: 8}
  c:
    table:
      - {image: c0, format: R32_UINT, size: [2, 1]}
      - {image: c1, format: R32_UINT, size: [2, 1]}
      - {u32: [{value: 0x20000000, count: 8}]}
      - {image: c0, format: R32_UINT, size: [1, 2]}
  d0: {size: 8}
  d1: {size: 8}
  d:
    table:
      - {image: d0, format: R32_UINT, size: [2, 1]}
      - {image: d1, format: R32_UINT, size: [2, 1]}
      - {image: d0, format: R32_UINT, size: [1, 2]}
user-data: [{address: a}, {address: b}, {address: c}, {address: d}]
code: |
  s_lshl_b32 s12, s8, 5
  s_add_u32 s13, s8, 7
  v_mov_b32 v4, s13
parts:
  image_store through a table:
    code: |
      s_load_dwordx8 s[16:23], s[0:1], s12
      s_waitcnt lgkmcnt(0)
      image_store v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
    expect: {a0: {u32: [7, 0]}, a1: {u32: [8, 0]}}
  image_store through a table, with an idle field set by a select:
    code: |
      s_load_dwordx8 s[16:23], s[2:3], s12
      s_waitcnt lgkmcnt(0)
      s_cmp_eq_u32 s9, 0
      s_cselect_b32 s21, 0, 0x400000
      image_store v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
    expect: {b0: {u32: [7, 0]}, b1: {u32: [8, 0]}}
  image_store through a table, with an idle field set by a branch:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], s12
      s_waitcnt lgkmcnt(0)
      s_cmp_eq_u32 s9, 0
      s_cbranch_scc1 set
      s_mov_b32 s21, 0x400000
      set:
      image_store v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
    expect: {c0: {u32: [7, 0]}, c1: {u32: [8, 0]}}
  image_store through a table, by a masked index:
    code: |
      s_and_b32 s14, s8, 1
      s_lshl_b32 s14, s14, 5
      s_load_dwordx8 s[16:23], s[6:7], s14
      s_waitcnt lgkmcnt(0)
      image_store v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
    expect: {d0: {u32: [7, 0]}, d1: {u32: [8, 0]}}
