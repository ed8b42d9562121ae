# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Reduces tiles of depth to their bounds, with subgroup operations and shared atomics."
wave: 64
workgroup: [8, 8, 1]
groups: [2, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000, 0x2, 0x1, 0x1]
system-sgprs: [group-id-x, group-id-y, group-info, scratch-offset]
code: |
  v_mbcnt_lo_u32_b32 v2, -1, 0
  v_mbcnt_hi_u32_b32 v2, -1, v2
  v_cmp_eq_i32_e32 vcc, 0, v2
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz block1
  v_mov_b32_e32 v2, 0
  v_lshrrev_b64 v[4:5], 0, 0xffffffff
  ds_write_b64 v2, v[4:5]
  block1:
  s_mov_b64 exec, s[0:1]
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[8:11], s[2:3], null
  v_lshl_add_u32 v1, s7, 3, v1
  v_lshlrev_b32_e32 v1, 3, v1
  s_lshl_b32 s1, s6, 3
  v_add_nc_u32_e32 v0, s1, v0
  v_mad_u32_u24 v0, s0, v1, v0
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v0, v0, s[8:11], 0 offen
  s_ff1_i32_b64 s0, exec
  s_lshl_b64 s[4:5], 1, s0
  s_or_saveexec_b64 s[6:7], -1
  s_waitcnt vmcnt(0)
  v_cndmask_b32_e64 v1, -1, v0, s[6:7]
  v_min_u32_dpp v1, v1, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1
  v_min_u32_dpp v1, v1, v1 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1
  v_min_u32_dpp v1, v1, v1 row_half_mirror row_mask:0xf bank_mask:0xf fi:1
  v_min_u32_dpp v1, v1, v1 row_mirror row_mask:0xf bank_mask:0xf fi:1
  v_permlanex16_b32 v2, v1, 0, 0
  v_min_u32_e32 v1, v1, v2
  v_readlane_b32 s0, v1, 0
  v_min_u32_e32 v1, s0, v1
  s_mov_b64 exec, s[6:7]
  v_readlane_b32 s0, v1, 63
  s_or_saveexec_b64 s[8:9], -1
  v_cndmask_b32_e64 v3, 0, v0, s[8:9]
  v_max_u32_dpp v3, v3, v3 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1
  v_max_u32_dpp v3, v3, v3 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1
  v_max_u32_dpp v3, v3, v3 row_half_mirror row_mask:0xf bank_mask:0xf fi:1
  v_max_u32_dpp v3, v3, v3 row_mirror row_mask:0xf bank_mask:0xf fi:1
  v_permlanex16_b32 v4, v3, 0, 0
  v_max_u32_e32 v3, v3, v4
  v_readlane_b32 s6, v3, 0
  v_max_u32_e32 v3, s6, v3
  s_mov_b64 exec, s[8:9]
  v_readlane_b32 s6, v3, 63
  s_and_saveexec_b64 s[4:5], s[4:5]
  s_cbranch_execz block2
  v_mov_b32_e32 v0, s0
  v_mov_b32_e32 v1, 0
  ds_min_u32 v1, v0
  v_mov_b32_e32 v0, s6
  v_mov_b32_e32 v1, 4
  ds_max_u32 v1, v0
  block2:
  s_mov_b64 exec, s[4:5]
  s_and_saveexec_b64 s[4:5], vcc
  s_cbranch_execz block3
  v_mov_b32_e32 v0, 0
  ds_read_b64 v[0:1], v0
  s_load_dwordx4 s[8:11], s[2:3], 0x10
  s_waitcnt lgkmcnt(0)
  .long 0xe0744000, 0x01020080 ; buffer_store_dwordx2 v[0:1], off, s[8:11], s1 glc
  block3:
  s_endpgm
  .fill 50, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Depth.0.0}, {buffer: Bounds.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Depth.0.0}, {buffer: Bounds.0.1}]}
  Depth.0.0:
    hex: |
      3851d900be7039003af01d000325f4006da712004bf0b5004de9ef00580f9a00
      07b1e800f1d00c0070921c00f6a8330038558600b4e05a005f8f5c007a781d00
      e7f2bc006c0e3100ca42d20096de08002e23300044302000d6381f0090c4ed00
      dc4b47003b1a87009d61cc00c09a1300f301cf00a6049d00a91b8f0015a7cb00
      2b3c7400ac42f2007d0e350091a3b6006e558300c948e1000cd54000c8acaf00
      5adf94004b03aa00407881006680b600c2441200d87c310074b92e00a60b7300
      2d3cbc00e6d49f00fa2c5400db492c00560a9d004286560097249500eb724c00
      aa9410008afdf800026a9300ce79cc00cd43cc00b37f810068c9820014db2000
      15b6100083609c00eb6bb3005cbb81000d426f001789c3001e021d00de55a800
      f448cd005f4ed4008bbe3400e2ba5b003b598f009d9719002d20980047de6600
      0b211600ea540400f68c5600fdf5d100bd30f700b1450c004abce3008b287900
      5f8d9b00320f730082f1fc008a8b5a0036132e0000a3e3006b060b0027723500
      36a8030084f52700c445cb00a50b55008c3ee70078046f00c4154900d951a000
      15a7f3006c2ddd0091727200ac474900e433e50044d46000c938d1009d87b500
      c02a0d00b7590500fd3f33003c227a00a3075100d2613e0031454b00b0cc8400
      3c8fdf00746ae5005ea59400325fcc006eb18500d0b1e300f1e7030090a32200
  Bounds.0.1: {size: 16, fill: 0xdeadbeef}
expect:
  Bounds.0.1:
    - hex: |
        36a80300bd30f700f1e7030082f1fc00
