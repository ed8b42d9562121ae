about: >
  Each way to compute a descriptor's place in a table or a heap. The textures lie end to end, and only the
  first coordinate of the workgroup is ever more than 0.
workgroup: [1, 1, 1]
groups: [6, 1, 1]
system-sgprs: [group-id-x, group-id-y]
memory:
  t0: {base: 0x8001_0004_0000, u32: [{value: 10, count: 64}]}
  t1: {base: 0x8001_0004_0100, u32: [{value: 20, count: 64}]}
  t2: {base: 0x8001_0004_0200, u32: [{value: 30, count: 64}]}
  t3: {base: 0x8001_0004_0300, u32: [{value: 40, count: 64}]}
  t4: {base: 0x8001_0004_0400, u32: [{value: 50, count: 64}]}
  t5: {base: 0x8001_0004_0500, u32: [{value: 60, count: 64}]}
  images:
    table:
      - {image: t0, format: R32_UINT, size: [1, 1]}
      - {image: t1, format: R32_UINT, size: [1, 1]}
      - {image: t2, format: R32_UINT, size: [1, 1]}
      - {image: t3, format: R32_UINT, size: [1, 1]}
      - {image: t4, format: R32_UINT, size: [1, 1]}
      - {image: t5, format: R32_UINT, size: [1, 1]}
  samplers: {table: [{sampler: {}}]}
  out: {size: 144, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: images}, {buffer: samplers}, {address: images}]
code: |
  v_lshlrev_b32_e64 v8, 2, s14
  v_mov_b32 v2, 0.5
parts:
  image_load by a field of a word:
    code: |
      s_bfe_u32 s28, s14, 0x20001
      s_lshl_b32 s28, s28, 5
      s_load_dwordx8 s[16:23], s[12:13], s28
      s_waitcnt lgkmcnt(0)
      image_load v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:0
    expect: {out: {at: 0, u32: [10, 10, 20, 20, 30, 30]}}
  image_load by an aligned product:
    code: |
      s_mul_i32 s28, s14, 24
      s_and_b32 s28, s28, -32
      s_load_dwordx8 s[16:23], s[12:13], s28
      s_waitcnt lgkmcnt(0)
      image_load v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:24
    expect: {out: {at: 24, u32: [10, 10, 20, 30, 40, 40]}}
  image_load by a clamped index:
    code: |
      s_min_u32 s28, s14, 2
      s_lshl_b32 s28, s28, 5
      s_load_dwordx8 s[16:23], s[12:13], s28
      s_waitcnt lgkmcnt(0)
      image_load v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:48
    expect: {out: {at: 48, u32: [10, 20, 30, 30, 30, 30]}}
  image_load by an index and another that is masked away:
    code: |
      s_lshl_b32 s28, s14, 5
      s_and_b32 s29, s15, 0
      s_add_u32 s28, s28, s29
      s_load_dwordx8 s[16:23], s[12:13], s28
      s_waitcnt lgkmcnt(0)
      image_load v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:72
    expect: {out: {at: 72, u32: [10, 20, 30, 40, 50, 60]}}
  image_load by an index that runs past the heap:
    code: |
      s_lshl_b32 s28, s14, 6
      s_buffer_load_dwordx8 s[16:23], s[4:7], s28
      s_waitcnt lgkmcnt(0)
      image_load v4, [v0, v0], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:96
    expect: {out: {at: 96, u32: [10, 30, 50, 0, 0, 0]}}
  image_sample_lz with the image and the sampler in heaps of their own:
    code: |
      s_lshl_b32 s28, s14, 5
      s_buffer_load_dwordx8 s[16:23], s[4:7], s28
      s_lshl_b32 s29, s15, 4
      s_buffer_load_dwordx4 s[24:27], s[8:11], s29
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v2, v2], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:120
    expect: {out: {at: 120, u32: [10, 20, 30, 40, 50, 60]}}
