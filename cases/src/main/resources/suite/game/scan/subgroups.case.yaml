# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "A prefix sum of a workgroup, from the sums of its subgroups, of any size from 4."
wave: 64
workgroup: [128, 1, 1]
groups: [1, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-info, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[4:7], s[2:3], null
  s_bfe_u32 s0, s0, 0x60006
  v_mbcnt_lo_u32_b32 v0, -1, 0
  v_mbcnt_hi_u32_b32 v0, -1, v0
  v_lshl_add_u32 v1, s0, 6, v0
  v_lshlrev_b32_e32 v1, 2, v1
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v2, v1, s[4:7], 0 offen
  v_cmp_eq_i32_e32 vcc, 63, v0
  s_or_saveexec_b64 s[2:3], -1
  s_waitcnt vmcnt(0)
  v_cndmask_b32_e64 v3, 0, v2, s[2:3]
  v_add_nc_u32_dpp v3, v3, v3 row_shr:1 row_mask:0xf bank_mask:0xf fi:1
  v_add_nc_u32_dpp v3, v3, v3 row_shr:2 row_mask:0xf bank_mask:0xf fi:1
  v_add_nc_u32_dpp v3, v3, v3 row_shr:4 row_mask:0xf bank_mask:0xf fi:1
  v_add_nc_u32_dpp v3, v3, v3 row_shr:8 row_mask:0xf bank_mask:0xf fi:1
  s_bfm_b32 exec_lo, 16, 16
  s_bfm_b32 exec_hi, 16, 16
  v_permlanex16_b32 v4, v3, -1, -1 op_sel:[1,0]
  v_add_nc_u32_e32 v3, v3, v4
  s_bfm_b64 exec, 32, 32
  v_readlane_b32 s1, v3, 31
  v_add_nc_u32_e32 v3, s1, v3
  s_mov_b64 exec, s[2:3]
  v_mov_b32_e32 v0, v3
  s_and_saveexec_b64 s[2:3], vcc
  s_cbranch_execz block1
  s_lshl_b32 s1, s0, 2
  v_mov_b32_e32 v2, s1
  ds_write_b32 v2, v0
  block1:
  s_mov_b64 exec, s[2:3]
  s_waitcnt lgkmcnt(0)
  s_barrier
  s_cmp_lt_u32 0, s0
  s_cbranch_scc0 block3
  v_mov_b32_e32 v2, 0
  ds_read_b32 v3, v2
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 1, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:4
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 2, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:8
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 3, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:12
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 4, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:16
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 5, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:20
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 6, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:24
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 7, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:28
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 8, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:32
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 9, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:36
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 10, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:40
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 11, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:44
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 12, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:48
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 13, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:52
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 14, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:56
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 15, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:60
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 16, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:64
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 17, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:68
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 18, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:72
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 19, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:76
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 20, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:80
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 21, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:84
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 22, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:88
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 23, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:92
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 24, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:96
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 25, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:100
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 26, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:104
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 27, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:108
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 28, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:112
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 29, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:116
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 30, s0
  s_cbranch_scc0 block3
  ds_read_b32 v3, v2 offset:120
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v3, v0
  s_cmp_lt_u32 31, s0
  s_cbranch_scc0 block3
  ds_read_b32 v2, v2 offset:124
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v0, v2, v0
  s_mov_b32 s1, 32
  block2:
  s_cmp_ge_u32 s1, s0
  s_cbranch_scc1 block3
  v_add_nc_u32_e32 v0, 0, v0
  s_add_u32 s1, s1, 1
  s_branch block2
  block3:
  buffer_store_dword v0, v1, s[4:7], 0 offen
  s_endpgm
  .fill 53, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Values.0.0}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Values.0.0}]}
  Values.0.0:
    hex: |
      7acb933d01000080ffffffff4bf0b5409c000000081b12e11e00000008000000
      2000000025000000b4e05a0001000000010000009bf02969180000002e2330b0
      de00000094daafbbffffff7f21c6d586c09a13fc11000000050000007265ecb8
      2b3c74100b000000460000001500000016000000d00000009b000000a74db7f8
      4b03aa8800000000370000001b00000000000000b1000000c5000000e6d49fb0
      01000000e75b01f24286569e9c000000e5133ac98afdf850e439982b1e000000
      1700000068c9824970580171760000001b000000800000000d426f91db28655a
      0c000000f448cd00030000000200000023c836fdc40000002d2098a356000000
      be000000b769550d000000000b000000b1450ced06f8f0005f8d9bb601000000
      4600000036132ec5010000800100000036a8035235000000ffffffff0b000000
      7a000000ffffff7f460000001e000000cc71cfbeac47497b1200000018000000
      ca02da2affffffff0f000000316f2d4c0d000000b000000068000000b0cc842b
      f3fa8bbd5ea594d60100000009000000f1e7039db15a179d0600000049194ead
      47cc5dd1294e9b51d7c89c50fdf2e4050d0000001d0000003eeadbee0c16ca96
      01000000ffffffff94871661d94d160d2ec3bd88060000000100000031000000
      9361551708000000300000004c00000018000000010000001fda58d1e515de88
expect:
  Values.0.0:
    - hex: |
        7acb933d7bcb93bd7acb93bdc5bb49fe61bc49fe69d75bdf87d75bdf8fd75bdf
        afd75bdfd4d75bdf88b8b6df89b8b6df8ab8b6df25a9e0483da9e0486bcc10f9
        49cd10f9dda7c0b4dca7c034fd6d96bbbd08aab7ce08aab7d308aab7456e9670
        70aa0a817baa0a81c1aa0a81d6aa0a81ecaa0a81bcab0a8157ac0a81fef9c179
        49fd6b0249fd6b0280fd6b029bfd6b029bfd6b024cfe6b0211ff6b02f7d30bb3
        f8d30bb3df2f0da521b66343bdb66343a2ca9d0c2cc8965d10022f892e022f89
        45022f89adcbb1d21d24b3439324b343ae24b3432e25b3433b6722d51690872f
        2290872f16d9543019d954301bd954303ea18b2d02a28b2d2fc223d185c223d1
        43c323d1fa2c79defa2c79de052d79deb67285cbbc6a76cc1bf811831cf81183
        62f81183980b4048990b40c89a0b40c8d0b3431a05b4431a04b4431a0fb4431a
        89b4431a88b4439aceb4439aecb4439ab8261359646e5cd4766e5cd48e6e5cd4
        587136ff577136ff667136ff97e0634ba4e0634b54e1634bbce1634b6caee876
        5fa97434bd4e090bbe4e090bc74e090bb8360da8699124456f912445b8aa72f2
        ff76d0c328c56b15ff8d0866fc80ed6b0981ed6b2681ed6b646bc95a708193f1
        718193f1708193f10409aa52dd56c05f0b1a7ee8111a7ee8121a7ee8431a7ee8
        d67bd3ffde7bd3ff0e7cd3ff5a7cd3ff727cd3ff737cd3ff92562cd1776c0a5a
