# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "An exclusive prefix sum that sweeps up a tree and down again, with two values to an invocation."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[0:3], s[2:3], null
  v_lshlrev_b32_e32 v1, 1, v0
  v_lshlrev_b32_e32 v0, 3, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx2 v[2:3], v0, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  ds_write_b64 v0, v[2:3]
  s_mov_b32 s4, 1
  block1:
  s_cmpk_ge_u32 s4, 0x80
  s_cbranch_scc1 block5
  v_add_nc_u32_e32 v2, 2, v1
  v_mul_lo_u32 v2, v2, s4
  v_add_nc_u32_e32 v3, -1, v2
  s_mov_b64 s[6:7], exec
  v_cmpx_gt_u32_e32 0x80, v3
  s_cbranch_execz block4
  s_cmp_lg_i32 s4, 64
  s_cbranch_scc0 block2
  v_lshl_add_u32 v4, v2, 2, -4
  ds_read_b32 v4, v4
  v_subrev_nc_u32_e32 v3, s4, v3
  v_lshlrev_b32_e32 v3, 2, v3
  ds_read_b32 v3, v3
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v3, v4, v3
  s_branch block3
  block2:
  v_mov_b32_e32 v3, 0
  block3:
  v_lshl_add_u32 v2, v2, 2, -4
  ds_write_b32 v2, v3
  block4:
  s_mov_b64 exec, s[6:7]
  s_lshl_b32 s4, s4, 1
  s_branch block1
  block5:
  s_mov_b32 s4, 64
  block6:
  s_cmp_ge_u32 0, s4
  s_cbranch_scc1 block8
  v_add_nc_u32_e32 v2, 2, v1
  v_mul_lo_u32 v2, v2, s4
  v_add_nc_u32_e32 v3, -1, v2
  s_mov_b64 s[6:7], exec
  v_cmpx_gt_u32_e32 0x80, v3
  s_cbranch_execz block7
  v_subrev_nc_u32_e32 v3, s4, v3
  v_lshlrev_b32_e32 v3, 2, v3
  ds_read_b32 v4, v3
  v_lshl_add_u32 v2, v2, 2, -4
  ds_read_b32 v5, v2
  s_waitcnt lgkmcnt(0)
  ds_write_b32 v3, v5
  ds_read_b32 v3, v2
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v3, v3, v4
  ds_write_b32 v2, v3
  block7:
  s_mov_b64 exec, s[6:7]
  s_lshr_b32 s4, s4, 1
  s_branch block6
  block8:
  ds_read_b64 v[2:3], v0
  s_waitcnt lgkmcnt(0)
  buffer_store_dwordx2 v[2:3], v0, s[0:3], 0 offen
  s_endpgm
  .fill 48, 4, 0xbf9f0000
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
        000000007acb933d7bcb93bd7acb93bdc5bb49fe61bc49fe69d75bdf87d75bdf
        8fd75bdfafd75bdfd4d75bdf88b8b6df89b8b6df8ab8b6df25a9e0483da9e048
        6bcc10f949cd10f9dda7c0b4dca7c034fd6d96bbbd08aab7ce08aab7d308aab7
        456e967070aa0a817baa0a81c1aa0a81d6aa0a81ecaa0a81bcab0a8157ac0a81
        fef9c17949fd6b0249fd6b0280fd6b029bfd6b029bfd6b024cfe6b0211ff6b02
        f7d30bb3f8d30bb3df2f0da521b66343bdb66343a2ca9d0c2cc8965d10022f89
        2e022f8945022f89adcbb1d21d24b3439324b343ae24b3432e25b3433b6722d5
        1690872f2290872f16d9543019d954301bd954303ea18b2d02a28b2d2fc223d1
        85c223d143c323d1fa2c79defa2c79de052d79deb67285cbbc6a76cc1bf81183
        1cf8118362f81183980b4048990b40c89a0b40c8d0b3431a05b4431a04b4431a
        0fb4431a89b4431a88b4439aceb4439aecb4439ab8261359646e5cd4766e5cd4
        8e6e5cd4587136ff577136ff667136ff97e0634ba4e0634b54e1634bbce1634b
        6caee8765fa97434bd4e090bbe4e090bc74e090bb8360da8699124456f912445
        b8aa72f2ff76d0c328c56b15ff8d0866fc80ed6b0981ed6b2681ed6b646bc95a
        708193f1718193f1708193f10409aa52dd56c05f0b1a7ee8111a7ee8121a7ee8
        431a7ee8d67bd3ffde7bd3ff0e7cd3ff5a7cd3ff727cd3ff737cd3ff92562cd1
