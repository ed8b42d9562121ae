# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "An inclusive prefix sum in shared memory, with a distance that doubles."
wave: 64
workgroup: [64, 1, 1]
groups: [2, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-id-x, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[4:7], s[2:3], null
  v_lshl_add_u32 v1, s0, 6, v0
  v_lshlrev_b32_e32 v1, 2, v1
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v2, v1, s[4:7], 0 offen
  s_mov_b32 s0, 1
  block1:
  s_cmp_ge_u32 s0, 64
  s_cbranch_scc1 block3
  v_lshlrev_b32_e32 v3, 2, v0
  s_waitcnt vmcnt(0)
  ds_write_b32 v3, v2
  s_mov_b64 s[2:3], exec
  v_cmpx_le_u32_e32 s0, v0
  s_cbranch_execz block2
  v_subrev_nc_u32_e32 v3, s0, v0
  v_lshlrev_b32_e32 v3, 2, v3
  ds_read_b32 v3, v3
  s_waitcnt lgkmcnt(0)
  v_add_nc_u32_e32 v2, v2, v3
  block2:
  s_mov_b64 exec, s[2:3]
  s_lshl_b32 s0, s0, 1
  s_branch block1
  block3:
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[4:7], 0 offen
  s_endpgm
  .fill 63, 4, 0xbf9f0000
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
        be000000756a550d756a550d806a550d31b061fa37a852fb9635eeb19735eeb1
        dd35eeb113491c7714491cf715491cf74bf11f4980f11f497ff11f498af11f49
        04f21f4903f21fc949f21fc967f21fc93364ef87dfab3803f1ab380309ac3803
        d3ae122ed2ae122ee1ae122e121e407a1f1e407acf1e407a371f407ae7ebc4a5
        dae65063388ce539398ce539428ce5393374e9d6e4ce0074eace007433e84e21
        7ab4acf2a30248447acbe49477bec99a84bec99aa1bec99adfa8a589ebbe6f20
        ecbe6f20ebbe6f207f46868158949c8e86575a178c575a178d575a17be575a17
        51b9af2e59b9af2e89b9af2ed5b9af2eedb9af2eeeb9af2e0d940800f2a9e688
