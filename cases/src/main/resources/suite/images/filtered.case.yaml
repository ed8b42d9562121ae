about: Filters, gathers and comparisons at places where the answer is plain. The second level is written while the first is sampled.
workgroup: [1, 1, 1]
memory:
  tex: {f32: [0.125, 0.25, 0.5, 0.875, 9]}
  depth: {f32: [0.125, 0.25, 0.5, 0.875]}
  out: {size: 48, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {image: tex, format: R32_SFLOAT, size: [2, 2], levels: 2}
  - {image: depth, format: R32_SFLOAT, size: [2, 2]}
  - {sampler: {filter: linear, mip-filter: none, address: clamp-to-edge, compare: less}}
  - {sampler: {filter: nearest, address: [mirrored-repeat, repeat]}}
  - {sampler: {filter: linear, mip-filter: none, address: clamp-to-edge, compare: less}}
code: |
  v_mov_b32 v2, 0.5
  v_mov_b32 v3, 0.5
parts:
  image_sample_lz between four texels:
    code: |
      image_sample_lz v4, v[2:3], s[4:11], s[20:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      v_mov_b32 v5, 1
      image_store_mip v4, [v0, v0, v5], s[4:11] dmask:1 dim:SQ_RSRC_IMG_2D
    expect: {tex: {at: 16, f32: [0.4375], ulp: 200000}}
  image_gather4_lz in its order:
    code: |
      image_gather4_lz v[4:7], v[2:3], s[12:19], s[20:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dwordx4 v[4:7], off, s[0:3], 0
    expect: {out: {f32: [0.5, 0.875, 0.25, 0.125]}}
  image_gather4_c_lz with the reference value on the left:
    code: |
      v_mov_b32 v1, 0.25
      image_gather4_c_lz v[4:7], v[1:3], s[12:19], s[28:31] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dwordx4 v[4:7], off, s[0:3], 0 offset:16
    expect: {out: {at: 16, f32: [1, 1, 0, 0]}}
  image_sample_lz_o before the address mode:
    code: |
      v_mov_b32 v5, 0x3f02
      v_mov_b32 v6, 0.25
      image_sample_lz_o v4, [v5, v6, v6], s[12:19], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[0:3], 0 offset:32
    expect: {out: {at: 32, f32: [0.875]}}
  image_sample_lz in texels:
    code: |
      v_mov_b32 v5, 1.5
      image_sample_lz v4, [v5, v2], s[12:19], s[20:23] dmask:1 dim:SQ_RSRC_IMG_2D unorm
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, off, s[0:3], 0 offset:36
    expect: {out: {at: 36, f32: [0.25], ulp: 400000}}
  image_sample_lz through a sampler that a comparison uses too:
    code: |
      v_mov_b32 v1, 0.3
      image_sample_c_lz v4, v[1:3], s[12:19], s[28:31] dmask:1 dim:SQ_RSRC_IMG_2D
      image_sample_lz v5, v[2:3], s[12:19], s[28:31] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[0:3], 0 offset:40
    expect: {out: {at: 40, f32: [0.5, 0.4375], ulp: 200000}}
