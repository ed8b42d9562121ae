about: Images of one type are picked from a table, by the waterfall loops that ACO and LLVM write and by a uniform index.
workgroup: [8, 1, 1]
groups: [2, 1, 1]
memory:
  a: {u32: [10, 11]}
  b: {u8: [20, 21, 22]}
  c: {u16: [30, 31, 32, 33, 34, 35, 36]}
  d: {f32: [1.5, 2.5]}
  e: {u32: [100, 200]}
  f: {u32: [300, 400]}
  materials:
    table:
      - {image: a, format: R32_UINT, size: [2, 1]}
      - {sampler: {address: repeat}}
      - {image: b, format: R8_UINT, size: [3, 1]}
      - {sampler: {address: clamp-to-edge}}
      - {image: c, format: R16_UINT, size: [4, 1], levels: 3}
      - {sampler: {address: mirrored-repeat}}
      - {image: d, format: R32_SFLOAT, size: [2, 1]}
      - {sampler: {address: repeat}}
      - {u32: [{value: 0, count: 12}]}
      - {u32: [{value: 0xffffffff, count: 12}]}
  targets:
    table:
      - {image: e, format: R32_UINT, size: [2, 1]}
      - {image: f, format: R32_UINT, size: [2, 1]}
  picks: {u32: [2, 0, 4, 1, 3, 2, 0x7fffff, 0]}
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: picks}, {address: materials}, {address: targets}]
code: |
  v_lshlrev_b32 v9, 2, v0
  v_lshl_add_u32 v8, s12, 5, v9
  buffer_load_dword v6, v9, s[4:7], 0 offen
  v_mov_b32 v1, 0
  v_mov_b32 v2, 1.3
  s_waitcnt vmcnt(0)
parts:
  image_sample_lz in ACO's waterfall:
    code: |
      v_mov_b32 v4, 7
      s_mov_b32 s13, exec_lo
      v_cmpx_gt_u32 5, v6
      again:
      v_readfirstlane_b32 s14, v6
      s_mov_b32 s15, exec_lo
      v_cmpx_eq_i32 s14, v6
      s_cbranch_execz next
      s_mulk_i32 s14, 48
      s_load_dwordx8 s[16:23], s[8:9], s14
      s_load_dwordx4 s[24:27], s[8:9], s14 offset:32
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v2, v2], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_andn2_b32 s15, s15, exec_lo
      s_cbranch_scc0 done
      next:
      s_mov_b32 exec_lo, s15
      s_branch again
      done:
      s_mov_b32 exec_lo, s13
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen
    expect: {out: {u32: [{value: [32, 10, 0, 22, 0x3fc00000, 32, 7, 10], count: 16}]}}
  image_load in LLVM's waterfall:
    code: |
      v_mov_b32 v4, 7
      s_mov_b32 s13, exec_lo
      v_cmpx_gt_u32 5, v6
      v_mul_u32_u24 v7, 48, v6
      global_load_dwordx4 v[10:13], v7, s[8:9]
      global_load_dwordx2 v[14:15], v7, s[8:9] offset:16
      v_mov_b32 v3, 1
      s_waitcnt vmcnt(0)
      again:
      v_readfirstlane_b32 s16, v10
      v_readfirstlane_b32 s17, v11
      v_readfirstlane_b32 s18, v12
      v_readfirstlane_b32 s19, v13
      v_readfirstlane_b32 s20, v14
      v_readfirstlane_b32 s21, v15
      v_cmp_eq_u64 vcc_lo, s[16:17], v[10:11]
      v_cmp_eq_u64 s14, s[18:19], v[12:13]
      v_cmp_eq_u64 s15, s[20:21], v[14:15]
      s_and_b32 s14, vcc_lo, s14
      s_and_b32 s14, s14, s15
      s_and_saveexec_b32 s14, s14
      image_load v4, [v3, v1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_xor_b32 exec_lo, exec_lo, s14
      s_cbranch_execnz again
      s_mov_b32 exec_lo, s13
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:64
    expect: {out: {at: 64, u32: [{value: [31, 11, 0, 21, 0x40200000, 31, 7, 11], count: 16}]}}
  image_atomic_add by the workgroup:
    code: |
      s_lshl_b32 s14, s12, 5
      s_load_dwordx8 s[16:23], s[10:11], s14
      v_add_nc_u32 v4, s12, v0
      s_waitcnt lgkmcnt(0)
      image_atomic_add v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D glc
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:128
    expect:
      out: {at: 128, u32: [100, 200, 0, 0, 0, 0, 0, 0, 300, 400, 0, 0, 0, 0, 0, 0]}
      e: {u32: [100, 201]}
      f: {u32: [301, 402]}
  image_load from a fixed entry:
    code: |
      s_load_dwordx8 s[16:23], s[8:9], 48
      s_waitcnt lgkmcnt(0)
      image_load v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:192
    expect: {out: {at: 192, u32: [{value: [20, 21, 22, 0, 0, 0, 0, 0], count: 16}]}}
