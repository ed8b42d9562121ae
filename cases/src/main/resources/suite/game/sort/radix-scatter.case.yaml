# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Sorts 64 keys by their low byte: four stable passes of two bits, with the counters packed in a dword."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[0:3], s[2:3], null
  v_lshlrev_b32_e32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v2, v1, s[0:3], 0 offen
  s_mov_b32 s4, 0
  block1:
  s_cmp_ge_i32 s4, 8
  s_cbranch_scc1 block5
  s_waitcnt vmcnt(0) lgkmcnt(0)
  v_bfe_u32 v3, v2, s4, 2
  v_lshlrev_b32_e32 v3, 3, v3
  v_lshlrev_b32_e64 v4, v3, 1
  ds_write_b32 v1, v4
  s_mov_b32 s5, 1
  block2:
  s_cmp_ge_u32 s5, 64
  s_cbranch_scc1 block4
  s_mov_b64 s[6:7], exec
  v_cmpx_le_u32_e32 s5, v0
  s_cbranch_execz block3
  v_subrev_nc_u32_e32 v5, s5, v0
  v_lshlrev_b32_e32 v5, 2, v5
  ds_read_b32 v5, v5
  block3:
  s_andn2_b64 exec, s[6:7], exec
  v_mov_b32_e32 v5, 0
  s_mov_b64 exec, s[6:7]
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v4, v4, v5
  ds_write_b32 v1, v4
  s_lshl_b32 s5, s5, 1
  s_branch block2
  block4:
  v_mov_b32_e32 v5, 0
  ds_read_b32 v5, v5 offset:252
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s5, v5
  s_mul_i32 s5, s5, 0x1010100
  v_add_nc_u32_e32 v4, s5, v4
  v_lshrrev_b32_sdwa v3, v3, v4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
  v_lshlrev_b32_e32 v3, 2, v3
  ds_write_b32 v3, v2 offset:252
  ds_read_b32 v2, v1 offset:256
  s_add_u32 s4, s4, 2
  s_branch block1
  block5:
  s_waitcnt vmcnt(0) lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
  .fill 54, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Keys.0.0}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Keys.0.0}]}
  Keys.0.0:
    hex: |
      3851d9d4be70399b3af01d4f0325f41d6da712c84bf0b5404de9ef9c580f9afb
      07b1e805f1d00c2d70921c50f6a8335e385586b4b4e05a005f8f5c027a781d90
      e7f2bc406c0e3149ca42d20396de08fa2e2330b0443020ded6381ffb90c4ed91
      dc4b47033b1a87699d61ccb9c09a13fcf301cf8ba6049d2fa91b8f4e15a7cbab
      2b3c7410ac42f25b7d0e354691a3b6aa6e5583b0c948e1d00cd5409bc8acafee
      5adf94be4b03aa884078810b6680b64fc2441234d87c311574b92e6aa60b7340
      2d3cbcf2e6d49fb0fa2c540cdb492c65560a9dc44286569e9724959ceb724c06
      aa9410ee8afdf850026a937ace79cc24cd43cc30b37f81e768c9824914db20a8
expect:
  Keys.0.0:
    - hex: |
        026a937a0325f41d07b1e8050cd5409b14db20a815a7cbab2b3c74102d3cbcf2
        2e2330b03851d9d4385586b43af01d4f3b1a87694078810b4286569e443020de
        4bf0b5404b03aa884de9ef9c560a9dc4580f9afb5adf94be5f8f5c026680b64f
        68c982496c0e31496da712c86e5583b070921c5074b92e6a7a781d907d0e3546
        8afdf85090c4ed9191a3b6aa96de08fa9724959c9d61ccb9a6049d2fa60b7340
        a91b8f4eaa9410eeac42f25bb37f81e7b4e05a00be70399bc09a13fcc2441234
        c8acafeec948e1d0ca42d203cd43cc30ce79cc24d6381ffbd87c3115db492c65
        dc4b4703e6d49fb0e7f2bc40eb724c06f1d00c2df301cf8bf6a8335efa2c540c
