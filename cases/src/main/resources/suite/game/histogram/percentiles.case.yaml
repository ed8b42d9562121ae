# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Finds the bin at each of 64 percentiles of a histogram, as automatic exposure does for two."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_mov_b64 s[0:1], 0
  block1:
  s_cmp_ge_u32 s0, 24
  s_cbranch_scc1 block2
  s_mov_b32 s4, s2
  s_movk_i32 s5, 0x8000
  s_load_dwordx4 s[4:7], s[4:5], null
  s_lshl_b32 s3, s0, 2
  s_add_u32 s0, s0, 1
  s_waitcnt lgkmcnt(0)
  s_buffer_load_dword s3, s[4:7], s3
  s_waitcnt lgkmcnt(0)
  s_add_u32 s1, s1, s3
  s_branch block1
  block2:
  v_mul_lo_u32 v1, s1, v0
  v_lshrrev_b32_e32 v1, 6, v1
  s_mov_b64 s[0:1], exec
  s_mov_b32 s3, 0
  block3:
  s_cmp_lt_u32 s3, 23
  s_cbranch_scc0 block4
  s_mov_b32 s4, s2
  s_movk_i32 s5, 0x8000
  s_load_dwordx4 s[4:7], s[4:5], null
  s_lshl_b32 s8, s3, 2
  s_waitcnt lgkmcnt(0)
  s_buffer_load_dword s4, s[4:7], s8
  s_waitcnt lgkmcnt(0)
  v_cmp_le_u32_e32 vcc, s4, v1
  s_branch block5
  block4:
  s_mov_b64 vcc, 0
  block5:
  s_and_saveexec_b64 s[4:5], vcc
  s_andn2_b64 exec, s[4:5], exec
  v_mov_b32_e32 v2, s3
  s_andn2_b64 s[4:5], s[4:5], exec
  s_cbranch_scc0 block6
  s_mov_b64 exec, s[4:5]
  s_mov_b32 s4, s2
  s_movk_i32 s5, 0x8000
  s_load_dwordx4 s[4:7], s[4:5], null
  s_add_u32 s8, s3, 1
  s_lshl_b32 s3, s3, 2
  s_waitcnt lgkmcnt(0)
  s_buffer_load_dword s3, s[4:7], s3
  s_waitcnt lgkmcnt(0)
  v_subrev_nc_u32_e32 v1, s3, v1
  s_mov_b32 s3, s8
  s_branch block3
  block6:
  s_mov_b64 exec, s[0:1]
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], null
  s_load_dwordx4 s[0:3], s[2:3], 0x10
  v_lshlrev_b32_e32 v3, 2, v2
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v3, v3, s[4:7], 0 offen
  v_lshlrev_b32_e32 v1, 8, v1
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt vmcnt(0)
  v_max_u32_e32 v3, 1, v3
  v_cvt_f32_u32_e32 v4, v3
  v_rcp_f32_e32 v4, v4
  v_mul_f32_e32 v4, 0x4f7ffffe, v4
  v_cvt_u32_f32_e32 v4, v4
  v_mul_lo_u32 v5, v3, v4
  v_sub_nc_u32_e32 v5, 0, v5
  v_mul_hi_u32 v5, v4, v5
  v_add_nc_u32_e32 v4, v4, v5
  v_mul_hi_u32 v4, v1, v4
  v_mul_lo_u32 v5, v4, v3
  v_sub_nc_u32_e32 v1, v1, v5
  v_add_nc_u32_e32 v5, 1, v4
  v_cmp_ge_u32_e32 vcc, v1, v3
  v_cndmask_b32_e32 v4, v4, v5, vcc
  v_sub_nc_u32_e32 v5, v1, v3
  v_cndmask_b32_e32 v1, v1, v5, vcc
  v_add_nc_u32_e32 v5, 1, v4
  v_cmp_ge_u32_e32 vcc, v1, v3
  v_cndmask_b32_e32 v1, v4, v5, vcc
  v_lshl_or_b32 v1, v2, 8, v1
  buffer_store_dword v1, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 63, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Histogram.0.0}, {buffer: Percentiles.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Histogram.0.0}, {buffer: Percentiles.0.1}]}
  Histogram.0.0:
    hex: |
      7d080000f70700004a0f0000cb0a0000da0200000d0c0000800e0000b3090000
      770a0000d41000009b100000f50c0000280400006b070000020f000005000000
      8f0200001f130000f20c000082130000f108000088120000bf020000aa070000
  Percentiles.0.1: {size: 256, fill: 0xdeadbeef}
expect:
  Percentiles.0.1:
    - hex: |
        0000000079000000f200000072010000f30100003c02000080020000c3020000
        0903000068030000c7030000940400003b05000091050000e605000031060000
        78060000bf0600000907000073070000dd07000042080000a408000004090000
        410900007e090000bb090000f8090000360a0000740a0000b20a0000f00a0000
        3b0b00008a0b0000da0b0000820c0000440d0000ce0d00002c0e0000700e0000
        b50e0000f90e00000e1100004411000079110000af110000e511000028120000
        77120000c71200000f1300004313000078130000ad130000e113000031140000
        a41400000b150000421500007a150000b1150000e9150000dd16000079170000
