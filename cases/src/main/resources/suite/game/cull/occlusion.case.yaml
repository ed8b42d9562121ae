# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Tests screen rectangles against the level of a depth pyramid at which each covers four texels."
wave: 64
workgroup: [64, 1, 1]
groups: [4, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-id-x, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], 0x10
  s_load_dwordx4 s[8:11], s[2:3], null
  v_lshl_add_u32 v0, s0, 6, v0
  v_lshlrev_b32_e32 v1, 3, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen
  v_mov_b32_e32 v1, 0x50
  s_waitcnt vmcnt(0)
  v_lshrrev_b32_e32 v4, 8, v2
  v_and_b32_e32 v5, 7, v2
  v_and_b32_e32 v4, 7, v4
  v_and_b32_sdwa v6, 7, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
  v_and_b32_sdwa v2, 7, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
  v_min_u32_e32 v7, v5, v6
  v_min_u32_e32 v8, v4, v2
  v_max_u32_e32 v5, v5, v6
  v_max_u32_e32 v2, v4, v2
  v_sub_nc_u32_e32 v4, v5, v7
  v_sub_nc_u32_e32 v6, v2, v8
  v_max_u32_e32 v4, v4, v6
  v_ffbh_u32_e32 v4, v4
  v_sub_co_u32 v6, vcc, 31, v4
  v_cndmask_b32_e32 v4, v6, v4, vcc
  v_add_nc_u32_e32 v4, 1, v4
  v_cmp_gt_i32_e32 vcc, 1, v4
  v_cndmask_b32_e64 v6, 64, 0, vcc
  v_cmp_gt_i32_e32 vcc, 3, v4
  v_cndmask_b32_e32 v1, 0x54, v1, vcc
  v_cmp_gt_i32_e32 vcc, 2, v4
  v_cndmask_b32_e32 v1, v1, v6, vcc
  v_lshrrev_b32_e32 v6, v4, v8
  v_lshrrev_b32_e64 v8, v4, 8
  v_mad_u32_u24 v6, v6, v8, v1
  v_lshrrev_b32_e32 v7, v4, v7
  v_add_lshl_u32 v9, v6, v7, 2
  v_lshrrev_b32_e32 v5, v4, v5
  v_add_lshl_u32 v6, v6, v5, 2
  v_lshrrev_b32_e32 v2, v4, v2
  v_mad_u32_u24 v4, v2, v8, v1
  v_add_lshl_u32 v1, v4, v7, 2
  v_add_lshl_u32 v2, v4, v5, 2
  s_nop 0 ; s_clause 0x3
  buffer_load_dword v4, v9, s[8:11], 0 offen
  buffer_load_dword v5, v6, s[8:11], 0 offen
  buffer_load_dword v1, v1, s[8:11], 0 offen
  buffer_load_dword v2, v2, s[8:11], 0 offen
  s_load_dwordx4 s[0:3], s[2:3], 0x20
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt vmcnt(0)
  v_max_u32_e32 v1, v1, v2
  v_max3_u32 v1, v1, v4, v5
  v_cmp_ge_u32_e32 vcc, v1, v3
  v_cndmask_b32_e64 v1, 0, 1, vcc
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v1, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 60, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Pyramid.0.0}, {buffer: Boxes.0.1}, {buffer: Visible.0.2}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Pyramid.0.0}, {buffer: Boxes.0.1}, {buffer: Visible.0.2}]}
  Pyramid.0.0:
    hex: |
      940b00003f6300002515000098510000834b00007b410000e38f000002500000
      5d9300004d0a0000633800001b1800005e800000783a0000513300004a6a0000
      6b1b0000289000004c0b0000906100007491000057010000b429000025450000
      80990000948f000018280000949b00004b7c00003d180000007900003a210000
      3c3600008f6000003b45000089440000b60a0000786700007e7b000084090000
      9c2f00008754000082060000113e0000152800007c560000944200007a2b0000
      98450000e77f0000fa620000465100007f240000379300003f2b00009c780000
      5e200000c228000003830000035c0000cc830000386900000f820000727e0000
      e93b0000141900003b420000b35c0000191f0000fd130000b8970000896c0000
      fe400000c9100000650700006e060000a4920000c23e000019900000353a0000
      4e300000f64d0000be5700004321000000230000
  Boxes.0.1:
    hex: |
      041a798b769d00004656b3c93b5400006e1c90c741d700004925bd97195a0000
      52c70e4a5abf0000af56fe3fb47b000060109a9844160000b504acfc29da0000
      01b540d6568d00008c580dbca9400000cdfcc0cc3d8d0000d8f44a8ffbd20000
      154cd40e774c00003230d1aaf90b00005a866a00d8350000a61fcf690e0c0000
      d340ff84099f000035719cadbf370000ecc4722f04cf0000541610811f260000
      c1e210129a5400006cbe111f59df0000a793afb8edac00005821f05a296b0000
      a46c0f6af6390000ea1946f063af0000f2e0e788008900006690786f6b9e0000
      805449d02be9000004351753bcb5000071fe3e32ea510000720aaa4962cc0000
      9a9bda528599000051c0b5e67f31000008f113f598fb0000b3dd00bdc91a0000
      781e263292ef0000a4bb635b0a630000dec054ff374f00009e4fadc49f980000
      dfe442591fcd000012c666c2fa5b000056c9456734bb0000e6ec7fe1210e0000
      d2715d0c38210000f26d2eff2ccf00001709bda63d23000082d9890bcacc0000
      99130d322bb80000d780ae0ebde000000472d19b3db00000a620718c597f0000
      b6339ddc840b0000975bed1909f600004339fe5363a00000c7047957caf90000
      f1a64af811120000463ac688af8500003927ba261a1700009a4f3eb45b090000
      4cfd7443de0f00003b88df898ae700008ce782e411ed000015a2275188440000
  Visible.0.2: {size: 256, fill: 0xdeadbeef}
expect:
  Visible.0.2:
    - hex: |
        0000000000000000000000000000000000000000000000000100000000000000
        0100000000000000000000000000000000000000010000000000000001000000
        0000000000000000000000000000000000000000000000000000000000000000
        0100000000000000000000000000000000000000000000000000000000000000
        0000000000000000000000000100000000000000010000000000000000000000
        0000000000000000000000000100000001000000000000000000000000000000
        0000000000000000000000000000000001000000000000000000000000000000
        0100000000000000010000000100000001000000000000000000000001000000
