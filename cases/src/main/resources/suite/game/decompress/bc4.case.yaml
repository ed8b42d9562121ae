# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Decodes BC4 blocks, whose 3-bit codes straddle dwords, a row to an invocation."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[4:7], s[2:3], null
  v_lshrrev_b32_e32 v1, 2, v0
  v_lshlrev_b32_e32 v1, 3, v1
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen
  v_and_b32_e32 v1, 3, v0
  v_mul_u32_u24_e32 v1, 12, v1
  v_add_nc_u32_e32 v4, 16, v1
  v_sub_nc_u32_e32 v5, 32, v4
  v_add_nc_u32_e32 v1, -16, v1
  s_waitcnt vmcnt(0)
  v_lshrrev_b32_e32 v6, v4, v2
  v_lshl_or_b32 v5, v3, v5, v6
  v_lshrrev_b32_e32 v1, v1, v3
  v_cmp_gt_u32_e32 vcc, 32, v4
  v_cndmask_b32_e32 v1, v1, v5, vcc
  v_mov_b32_e32 v3, 0
  s_mov_b32 s0, 0
  block1:
  s_cmp_ge_i32 s0, 4
  s_cbranch_scc1 block3
  v_bfe_u32 v4, v2, 0, 8
  v_bfe_u32 v5, v2, 8, 8
  s_mul_i32 s1, 3, s0
  v_bfe_u32 v6, v1, s1, 3
  s_mov_b64 s[4:5], exec
  v_cmpx_gt_u32_e32 2, v6
  v_cmp_eq_i32_e32 vcc, 0, v6
  v_cndmask_b32_e32 v4, v5, v4, vcc
  s_andn2_b64 exec, s[4:5], exec
  s_cbranch_execz block2
  s_mov_b64 s[6:7], exec
  v_cmpx_lt_u32_e32 v5, v4
  v_sub_nc_u32_e32 v7, 8, v6
  v_mul_lo_u32 v4, v7, v4
  v_add_nc_u32_e32 v6, -1, v6
  v_mul_lo_u32 v5, v6, v5
  v_add_nc_u32_e32 v4, v4, v5
  v_add_nc_u32_e64 v4, v4, 1 clamp
  v_mul_hi_u32 v4, v4, 0x49249249
  v_lshrrev_b32_e32 v4, 1, v4
  s_andn2_b64 exec, s[6:7], exec
  v_sub_nc_u32_e32 v7, 6, v6
  v_mul_lo_u32 v4, v7, v4
  v_add_nc_u32_e32 v7, -1, v6
  v_mul_lo_u32 v5, v7, v5
  v_add_nc_u32_e32 v4, v4, v5
  v_mul_hi_u32 v4, v4, 0xcccccccd
  v_lshrrev_b32_e32 v4, 2, v4
  v_and_b32_e32 v5, 1, v6
  v_mul_u32_u24_e32 v5, 0xff, v5
  v_cmp_gt_u32_e32 vcc, 6, v6
  v_cndmask_b32_e32 v4, v5, v4, vcc
  block2:
  s_mov_b64 exec, s[4:5]
  s_lshl_b32 s1, s0, 3
  s_bfm_b32 s4, 8, s1
  v_lshlrev_b32_e32 v4, s1, v4
  v_bfi_b32 v3, s4, v4, v3
  s_add_u32 s0, s0, 1
  s_branch block1
  block3:
  s_load_dwordx4 s[0:3], s[2:3], 0x10
  v_lshlrev_b32_e32 v2, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v3, v2, s[0:3], 0 offen glc
  s_endpgm
  .fill 60, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Blocks.0.0}, {buffer: Rows.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Blocks.0.0}, {buffer: Rows.0.1}]}
  Blocks.0.0:
    hex: |
      3851d9d4be70399b3af01d4f0325f41d6da712c84bf0b5404de9ef9c580f9afb
      07b1e805f1d00c2d70921c50f6a8335e385586b4b4e05a005f8f5c027a781d90
      e7f2bc406c0e3149ca42d20396de08fa2e2330b0443020ded6381ffb90c4ed91
      dc4b47033b1a87699d61ccb9c09a13fcf301cf8ba6049d2fa91b8f4e15a7cbab
  Rows.0.1: {size: 256, fill: 0xdeadbeef}
expect:
  Rows.0.1:
    - hex: |
        5142423d4c4cff4c38004c4742000047cb82a7ffa7003a3acba73a5eff82ff3a
        78786d8f8fff78786d00ff7884a76d78ffc98b00e9e9006cffe94dc9e9ff00ff
        078fff2907296dff07294b0007294bb1847d70708b848bff708b00927d84ff76
        00383d3d43554f4f3849434f4f3838387b728f8f5f7b00725fff85008f5f7b7b
        edffe9e7ede7ebeb00f2ede7ebe9e9e9b6b65542ca8f7c8f68a3a38fca8f6855
        2e262e2e2a23232c2e262e2e2c2924264ea8927b4e38929292d64e6565a89292
        5fdc894bdc74744bc7b29db2dcb2c7b2836169838b619d72948b7261619d6969
        23012368f36801688bf38b460123ad012f1b942f6c9457a92f6c43576c2f9457
