about: A descriptor is picked from a table by the workgroup, by a loop, by a branch, and for each lane by a waterfall loop.
workgroup: [4, 1, 1]
groups: [2, 1, 1]
memory:
  a: {u32: [10, 11]}
  b: {u8: [20, 21]}
  c: {u16: [30, 31, 32, 33]}
  materials:
    table:
      - {image: a, format: R32_UINT, size: [2, 1]}
      - {sampler: {address: repeat}}
      - {image: b, format: R8_UINT, size: [2, 1]}
      - {sampler: {address: clamp-to-edge}}
      - {u32: [{value: 0, count: 12}]}
      - {image: c, format: R16_UINT, size: [4, 1]}
      - {sampler: {address: mirrored-repeat}}
  picks: {u32: [3, 0, 2, 1]}
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: picks}, {address: materials}]
code: |
  v_lshlrev_b32 v9, 2, v0
  v_lshl_add_u32 v8, s10, 4, v9
  v_mov_b32 v1, 0
  v_mov_b32 v2, 1.3
parts:
  image_load by the workgroup:
    code: |
      s_mul_i32 s12, s10, 48
      s_load_dwordx8 s[16:23], s[8:9], s12
      s_waitcnt lgkmcnt(0)
      image_load v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen
    expect: {out: {u32: [10, 11, 0, 0, 20, 21, 0, 0]}}
  image_load by a loop:
    code: |
      v_mov_b32 v5, 0
      s_mov_b32 s12, 0
      again:
      s_load_dwordx8 s[16:23], s[8:9], s12
      s_waitcnt lgkmcnt(0)
      image_load v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      v_add_nc_u32 v5, v5, v4
      s_add_u32 s12, s12, 48
      s_cmp_lt_u32 s12, 192
      s_cbranch_scc1 again
      buffer_store_dword v5, v8, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [60, 63, 32, 33, 60, 63, 32, 33]}}
  image_load by a branch:
    code: |
      s_load_dwordx8 s[16:23], s[8:9], 144
      s_waitcnt lgkmcnt(0)
      s_cmp_eq_u32 s10, 0
      s_cbranch_scc1 chosen
      s_load_dwordx8 s[16:23], s[8:9], 0
      s_waitcnt lgkmcnt(0)
      chosen:
      image_load v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:64
    expect: {out: {at: 64, u32: [30, 31, 32, 33, 10, 11, 0, 0]}}
  image_sample_lz by a waterfall loop:
    code: |
      buffer_load_dword v6, v9, s[4:7], 0 offen
      s_waitcnt vmcnt(0)
      s_mov_b32 s13, exec_lo
      again:
      v_readfirstlane_b32 s12, v6
      v_cmp_eq_u32 vcc_lo, s12, v6
      s_and_saveexec_b32 s14, vcc_lo
      s_mul_i32 s12, s12, 48
      s_add_u32 s28, s8, s12
      s_addc_u32 s29, s9, 0
      s_load_dwordx8 s[16:23], s[28:29], 0
      s_load_dwordx4 s[24:27], s[28:29], 32
      s_waitcnt lgkmcnt(0)
      image_sample_lz v4, [v2, v2], s[16:23], s[24:27] dmask:1 dim:SQ_RSRC_IMG_2D
      s_waitcnt vmcnt(0)
      s_xor_b32 exec_lo, exec_lo, s14
      s_cbranch_execnz again
      s_mov_b32 exec_lo, s13
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:96
    expect: {out: {at: 96, u32: [32, 10, 0, 21, 32, 10, 0, 21]}}
