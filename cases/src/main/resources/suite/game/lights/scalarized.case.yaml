# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Sums each pixel's lights in a loop that a whole subgroup takes together, over the union of its masks."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[4:7], s[2:3], null
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v1, v0, s[4:7], 0 offen
  s_or_saveexec_b64 s[4:5], -1
  s_waitcnt vmcnt(0)
  v_cndmask_b32_e64 v2, 0, v1, s[4:5]
  v_or_b32_dpp v2, v2, v2 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1
  v_or_b32_dpp v2, v2, v2 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1
  v_or_b32_dpp v2, v2, v2 row_half_mirror row_mask:0xf bank_mask:0xf fi:1
  v_or_b32_dpp v2, v2, v2 row_mirror row_mask:0xf bank_mask:0xf fi:1
  v_permlanex16_b32 v3, v2, 0, 0
  v_or_b32_e32 v2, v2, v3
  v_readlane_b32 s0, v2, 0
  v_or_b32_e32 v2, s0, v2
  s_mov_b64 exec, s[4:5]
  v_readlane_b32 s0, v2, 63
  v_mov_b32_e32 v2, 0
  block1:
  s_cmp_eq_i32 s0, 0
  s_cbranch_scc1 block3
  s_ff1_i32_b32 s1, s0
  v_bfe_u32 v3, v1, s1, 1
  s_mov_b64 s[4:5], exec
  v_cmpx_ne_i32_e32 0, v3
  s_cbranch_execz block2
  s_load_dwordx4 s[8:11], s[2:3], 0x10
  s_lshl_b32 s1, s1, 2
  s_waitcnt lgkmcnt(0)
  s_buffer_load_dword s1, s[8:11], s1
  s_waitcnt lgkmcnt(0)
  s_and_b32 s1, s1, 0x70707
  v_add_nc_u32_e32 v2, s1, v2
  block2:
  s_mov_b64 exec, s[4:5]
  s_add_u32 s1, s0, -1
  s_and_b32 s0, s0, s1
  s_branch block1
  block3:
  s_load_dwordx4 s[0:3], s[2:3], 0x20
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 55, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Masks.0.0}, {buffer: Lights.0.1}, {buffer: Lit.0.2}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Masks.0.0}, {buffer: Lights.0.1}, {buffer: Lit.0.2}]}
  Masks.0.0:
    hex: |
      170000001a000000070000001300000014000000090000001100000003000000
      13000000190000000a000000080000000c000000130000001f0000001f000000
      1c000000000000001e00000005000000080000000a000000040000000b000000
      0400000016000000000000000000000011000000000000001e00000012000000
      030000000800000014000000090000000d00000000000000180000001f000000
      1f000000160000000f0000001b000000170000001f0000001700000012000000
      1a000000000000001a0000000d00000010000000170000001c0000001f000000
      040000001100000002000000050000001f000000090000001700000015000000
  Lights.0.1:
    hex: |
      fc750200a67d040036cf010063ac0100d6760400b920010001110200d13b0000
      627e04003a660400471e04004cd7030000870300bc8400002529030089970100
      89bb0100368903000cde0100d9bc04007d820200dd74000010980100339c0200
      05fe0000df0302002ad9020019a9020012cf0000802f0200760007008e4a0600
  Lit.0.2: {size: 256, fill: 0xdeadbeef}
expect:
  Lit.0.2:
    - hex: |
        16170b000f0f09001011070010100a000c0d0500070903000a0b06000a0a0600
        10100a000d0f07000909050003040100090b020010100a00191b0c00191b0c00
        0f1106000000000015160a000a0c03000304010009090500060701000d0e0700
        060701001212090000000000000000000a0b06000000000015160a000c0b0800
        0a0a0600030401000c0d0500070903000d10040000000000090a0500191b0c00
        191b0c00121209001315080013140b0016170b00191b0c0016170b000c0b0800
        0f0f0900000000000f0f09000d1004000606040016170b000f110600191b0c00
        060701000a0b0600060504000a0c0300191b0c000709030016170b0010120700
