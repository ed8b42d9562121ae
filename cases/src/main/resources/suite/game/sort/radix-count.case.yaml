# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "The first pass of a radix sort: counts each workgroup's 4-bit digits."
wave: 64
workgroup: [64, 1, 1]
groups: [2, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000, 0x2, 0x1, 0x1]
system-sgprs: [group-id-x, scratch-offset]
code: |
  v_cmp_gt_u32_e32 vcc, 16, v0
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz block1
  v_lshlrev_b32_e32 v1, 2, v0
  v_mov_b32_e32 v2, 0
  ds_write_b32 v1, v2
  block1:
  s_mov_b64 exec, s[0:1]
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[8:11], s[2:3], null
  v_lshl_add_u32 v1, s6, 6, v0
  v_lshlrev_b32_e32 v1, 2, v1
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v1, v1, s[8:11], 0 offen
  v_mov_b32_e32 v2, 1
  s_waitcnt vmcnt(0)
  v_bfe_u32 v1, v1, 12, 4
  v_lshlrev_b32_e32 v1, 2, v1
  ds_add_u32 v1, v2
  s_and_saveexec_b64 s[4:5], vcc
  s_cbranch_execz block2
  v_mad_u32_u24 v1, s0, v0, s6
  v_lshlrev_b32_e32 v0, 2, v0
  ds_read_b32 v0, v0
  s_load_dwordx4 s[0:3], s[2:3], 0x10
  v_lshlrev_b32_e32 v1, 2, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v0, v1, s[0:3], 0 offen glc
  block2:
  s_endpgm
  .fill 57, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Keys.0.0}, {buffer: Counts.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Keys.0.0}, {buffer: Counts.0.1}]}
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
      15b6105283609c18eb6bb3785cbb81b60d426f911789c3901e021d60de55a8c9
      f448cd005f4ed41c8bbe3402e2ba5b7b3b598f599d9719b82d2098a347de6656
      0b2116beea5404baf68c5630fdf5d131bd30f7d1b1450ced4abce3d58b2879bd
      5f8d9bb6320f734d82f1fc4f8a8b5af036132ec500a3e38b6b060b26277235fa
      36a8035284f52735c445cb7da50b55338c3ee76078046f8dc4154937d951a046
      15a7f3f46c2dddc2917272bdac47497be433e59144d46018c938d1559d87b594
      c02a0d98b759050ffd3f33c13c227a38a307515fd2613e6131454baeb0cc842b
      3c8fdf58746ae5d85ea594d6325fcc006eb1850ad0b1e3a5f1e7039d90a32205
  Counts.0.1: {size: 128, fill: 0xdeadbeef}
expect:
  Counts.0.1:
    - hex: |
        0800000006000000020000000200000004000000060000000400000005000000
        0700000007000000030000000600000002000000040000000700000002000000
        0300000006000000030000000100000005000000050000000200000007000000
        0200000001000000060000000200000002000000010000000400000003000000
