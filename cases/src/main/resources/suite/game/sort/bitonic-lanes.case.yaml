# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Sorts each four keys between lanes, with no memory."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-info, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[4:7], s[2:3], null
  s_bfe_u32 s0, s0, 0x60006
  v_mbcnt_lo_u32_b32 v0, -1, 0
  v_mbcnt_hi_u32_b32 v0, -1, v0
  v_lshl_add_u32 v0, s0, 6, v0
  v_lshlrev_b32_e32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v2, v1, s[4:7], 0 offen
  v_and_b32_e32 v3, 1, v0
  v_cmp_ne_i32_e32 vcc, 0, v3
  v_and_b32_e32 v0, 2, v0
  v_cmp_ne_i32_e64 s[0:1], 0, v0
  s_waitcnt vmcnt(0)
  v_max_i32_dpp v0, v2, v2 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  v_min_i32_dpp v2, v2, v2 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  v_cndmask_b32_e32 v0, v2, v0, vcc
  v_max_i32_dpp v2, v0, v0 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  v_min_i32_dpp v0, v0, v0 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  v_cndmask_b32_e64 v0, v0, v2, s[0:1]
  v_max_i32_dpp v2, v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  v_min_i32_dpp v0, v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
  v_cndmask_b32_e32 v0, v0, v2, vcc
  buffer_store_dword v0, v1, s[4:7], 0 offen
  s_endpgm
  .fill 55, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Keys.0.0}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Keys.0.0}]}
  Keys.0.0:
    hex: |
      7acb933d01000080ffffffff4bf0b54064ffffff07b1e8050f62634620000000
      160000000000000001000000010000009bf02969180000002e2330b022ffffff
      90c4ed91af84c1d67affffff91e14922000000007265ecb82b3c74100b000000
      460000006e5583b0d0000000000000809a85a1ddffffff7f0900000006000000
      48f67902b1000000fbae72b6fa2c540ce75b01f24286569e64ffffff19000000
      8afdf850e439982b1e0000001700000068c982497058017176000000bb3f7880
      0d426f91db28655af4ffffff0000000003000000fefffffffd000000b1935b80
      47de665642fffffff68c563006000000d10000004abce3d5170000004affffff
expect:
  Keys.0.0:
    - hex: |
        01000080ffffffff7acb933d4bf0b54064ffffff2000000007b1e8050f626346
        000000000100000001000000160000002e2330b022ffffff180000009bf02969
        90c4ed91af84c1d67affffff91e149227265ecb8000000000b0000002b3c7410
        000000806e5583b046000000d00000009a85a1dd0600000009000000ffffff7f
        fbae72b6b100000048f67902fa2c540c4286569ee75b01f264ffffff19000000
        170000001e000000e439982b8afdf850bb3f78807600000068c9824970580171
        0d426f91f4ffffff00000000db28655ab1935b80feffffff03000000fd000000
        42ffffff06000000f68c563047de66564abce3d54affffff17000000d1000000
