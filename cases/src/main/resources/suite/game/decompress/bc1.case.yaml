# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Decodes BC1 colour blocks, a texel to an invocation."
wave: 64
workgroup: [4, 4, 4]
groups: [2, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-id-x, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], null
  s_load_dwordx4 s[8:11], s[2:3], 0x10
  v_lshl_add_u32 v2, s0, 2, v2
  v_lshlrev_b32_e32 v3, 3, v2
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx2 v[4:5], v3, s[4:7], 0 offen
  v_lshl_add_u32 v3, v1, 2, v0
  v_lshlrev_b32_e32 v0, 1, v3
  v_mov_b32_e32 v1, 0x4260
  v_lshl_add_u32 v2, v2, 4, v3
  v_lshlrev_b32_e32 v2, 2, v2
  s_waitcnt vmcnt(0)
  v_lshrrev_b32_e32 v0, v0, v5
  v_and_b32_e32 v0, 3, v0
  v_cmp_lt_u32_sdwa vcc, v4, v4 src0_sel:WORD_1 src1_sel:WORD_0
  v_cndmask_b32_e32 v1, 0x360, v1, vcc
  v_lshlrev_b32_e32 v3, 2, v0
  v_lshrrev_b32_e32 v1, v3, v1
  v_and_b32_e32 v1, 15, v1
  v_lshrrev_b32_e32 v3, 11, v4
  v_lshrrev_b32_e32 v5, 5, v4
  v_and_b32_e32 v3, 31, v3
  v_and_b32_e32 v5, 63, v5
  v_and_b32_e32 v6, 31, v4
  v_lshrrev_b32_e32 v7, 2, v3
  v_lshrrev_b32_e32 v8, 4, v5
  v_lshrrev_b32_e32 v9, 2, v6
  v_lshl_or_b32 v3, v3, 3, v7
  v_lshl_or_b32 v5, v5, 2, v8
  v_lshl_or_b32 v6, v6, 3, v9
  v_sub_nc_u32_e32 v7, 6, v1
  v_mul_lo_u32 v3, v3, v7
  v_mul_lo_u32 v5, v5, v7
  v_mul_lo_u32 v6, v6, v7
  v_lshrrev_b32_e32 v7, 27, v4
  v_lshrrev_b32_e32 v8, 21, v4
  v_and_b32_e32 v7, 31, v7
  v_and_b32_e32 v8, 63, v8
  v_and_b32_sdwa v4, 31, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
  v_lshrrev_b32_e32 v9, 2, v7
  v_lshrrev_b32_e32 v10, 4, v8
  v_lshrrev_b32_e32 v11, 2, v4
  v_lshl_or_b32 v7, v7, 3, v9
  v_lshl_or_b32 v10, v8, 2, v10
  v_lshl_or_b32 v4, v4, 3, v11
  v_mad_u32_u24 v3, v7, v1, v3
  v_mad_u32_u24 v5, v10, v1, v5
  v_mad_u32_u24 v1, v4, v1, v6
  v_mul_hi_u32 v3, v3, 0xaaaaaaab
  v_lshrrev_b32_e32 v3, 2, v3
  v_mul_hi_u32 v4, v5, 0xaaaaaaab
  v_lshrrev_b32_e32 v4, 2, v4
  v_mul_hi_u32 v1, v1, 0xaaaaaaab
  v_lshrrev_b32_sdwa v1, 2, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
  v_cmp_eq_i32_e64 s[0:1], 3, v0
  s_andn2_b64 s[0:1], s[0:1], vcc
  v_lshl_or_b32 v0, v4, 8, v3
  v_or3_b32 v0, 0xff000000, v0, v1
  v_cndmask_b32_e64 v0, v0, 0, s[0:1]
  buffer_store_dword v0, v2, s[8:11], 0 offen glc
  s_endpgm
  .fill 61, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Blocks.0.0}, {buffer: Texels.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Blocks.0.0}, {buffer: Texels.0.1}]}
  Blocks.0.0:
    hex: |
      3851d9d4be70399b3af01d4f0325f41d6da712c84bf0b5404de9ef9c580f9afb
      07b1e805f1d00c2d70921c50f6a8335e385586b4b4e05a005f8f5c027a781d90
  Texels.0.1: {size: 512, fill: 0xdeadbeef}
expect:
  Texels.0.1:
    - hex: |
        945fcaff0000000000000000945fcaff5224c6ff5224c6ff00000000d69aceff
        d69aceff945fcaff000000005224c6ff00000000945fcaffd69aceff945fcaff
        8398e6fff704d6fff704d6fff704d6ff4ae3efff4ae3efffbd4edefff704d6ff
        f704d6ff4ae3efff8398e6ff8398e6ff4ae3efff8398e6ff4ae3effff704d6ff
        00000000b9777fffa5ef6bffce0094ffa5ef6bffa5ef6bff0000000000000000
        ce0094ffce0094ff00000000b9777fffa5ef6bffa5ef6bffa5ef6bffce0094ff
        ef286bffd34f70ff9c9e7bff9c9e7bffb77675ffb77675ffef286bffef286bff
        d34f70ffd34f70ff9c9e7bffd34f70ffb77675ffd34f70ffb77675ffb77675ff
        00be42ffb52039ff3c893fff3c893fffb52039ffb52039ff00be42ff3c893fff
        b52039ff3c893fffb52039ffb52039ff00be42ff3c893fff78543cffb52039ff
        7e33a5ff5200e7ff6819c6ff6819c6ff944d84ff7e33a5ff7e33a5ff7e33a5ff
        6819c6ff944d84ff6819c6ff944d84ff7e33a5ff6819c6ff5200e7ff5200e7ff
        52a6c6ffb59231ff00000000839c7bff52a6c6ff52a6c6ff839c7bff00000000
        839c7bff839c7bffb59231ffb59231ff52a6c6ff52a6c6ff52a6c6ff52a6c6ff
        5db5f7ff5db5f7ff2e7fefff0049e7ff8cebffff5db5f7ff2e7fefff0049e7ff
        0049e7ff2e7fefff0049e7ff8cebffff8cebffff8cebffff0049e7ff5db5f7ff
