# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Compacts the visible items in order, by counting the bits of a shared mask."
wave: 64
workgroup: [128, 1, 1]
groups: [1, 1, 1]
lds: 512
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_mov_b64 s[0:1], exec
  v_cmpx_gt_u32_e32 4, v0
  s_cbranch_execz block1
  v_lshlrev_b32_e32 v1, 2, v0
  v_mov_b32_e32 v2, 0
  ds_write_b32 v1, v2
  block1:
  s_mov_b64 exec, s[0:1]
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[4:7], s[2:3], null
  v_lshlrev_b32_e32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v1, v1, s[4:7], 0 offen
  s_barrier
  s_waitcnt vmcnt(0)
  v_and_b32_e32 v2, 3, v1
  v_cmp_ne_i32_e32 vcc, 0, v2
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz block2
  v_lshrrev_b32_e32 v2, 5, v0
  v_lshlrev_b32_e32 v2, 2, v2
  v_lshlrev_b32_e64 v3, v0, 1
  ds_or_b32 v2, v3
  block2:
  s_mov_b64 exec, s[0:1]
  s_waitcnt lgkmcnt(0)
  s_barrier
  v_lshrrev_b32_e32 v2, 5, v0
  v_lshlrev_b32_e32 v3, 2, v2
  ds_read_b32 v3, v3
  v_lshl_add_u32 v4, 1, v0, -1
  s_waitcnt lgkmcnt(0)
  v_and_b32_e32 v3, v3, v4
  v_bcnt_u32_b32 v3, v3, 0
  s_mov_b64 s[0:1], exec
  v_cmpx_lt_u32_e32 0, v2
  s_cbranch_execz block4
  v_mov_b32_e32 v4, 0
  ds_read_b32 v5, v4
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s4, v5
  s_bcnt1_i32_b32 s4, s4
  v_add_nc_u32_e32 v3, s4, v3
  s_mov_b64 s[4:5], exec
  v_cmpx_lt_u32_e32 1, v2
  s_cbranch_execz block4
  ds_read_b32 v5, v4 offset:4
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s6, v5
  s_bcnt1_i32_b32 s6, s6
  v_add_nc_u32_e32 v3, s6, v3
  s_mov_b64 s[6:7], exec
  v_cmpx_lt_u32_e32 2, v2
  s_cbranch_execz block4
  ds_read_b32 v5, v4 offset:8
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s8, v5
  s_bcnt1_i32_b32 s8, s8
  v_add_nc_u32_e32 v3, s8, v3
  s_mov_b64 s[8:9], exec
  v_cmpx_lt_u32_e32 3, v2
  s_cbranch_execz block4
  ds_read_b32 v4, v4 offset:12
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s10, v4
  s_bcnt1_i32_b32 s10, s10
  v_add_nc_u32_e32 v3, s10, v3
  s_mov_b64 s[10:11], exec
  s_mov_b32 s12, 4
  block3:
  s_mov_b64 s[14:15], exec
  v_cmpx_ge_u32_e32 s12, v2
  s_andn2_b64 s[14:15], s[14:15], exec
  s_cbranch_scc0 block4
  s_mov_b64 exec, s[14:15]
  s_bcnt1_i32_b32 s13, 0
  v_add_nc_u32_e32 v3, s13, v3
  s_add_u32 s12, s12, 1
  s_branch block3
  block4:
  s_mov_b64 exec, s[0:1]
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz block5
  s_load_dwordx4 s[4:7], s[2:3], 0x10
  v_lshlrev_b32_e32 v2, 2, v3
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v1, v2, s[4:7], 0 offen offset:4 glc
  block5:
  s_mov_b64 exec, s[0:1]
  s_mov_b64 s[0:1], exec
  v_cmpx_eq_i32_e32 0x7f, v0
  s_cbranch_execz block6
  s_load_dwordx4 s[4:7], s[2:3], 0x10
  v_add_co_ci_u32_e32 v0, vcc, 0, v3, vcc
  s_waitcnt lgkmcnt(0)
  .long 0xe0704000, 0x80010080 ; buffer_store_dword v0, off, s[4:7], 0 glc
  block6:
  s_endpgm
  .fill 51, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Items.0.0}, {buffer: Packed.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Items.0.0}, {buffer: Packed.0.1}]}
  Items.0.0:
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
  Packed.0.1: {size: 516, fill: 0xdeadbeef}
expect:
  Packed.0.1:
    - hex: |
        600000007acb933d01000080ffffffff4bf0b5401e0000002500000001000000
        010000009bf029692e2330b0de000000ffffff7f21c6d5861100000005000000
        7265ecb82b3c74100b0000004600000015000000160000009b000000a74db7f8
        4b03aa88370000001b000000b1000000c5000000e6d49fb001000000e75b01f2
        4286569ee5133ac98afdf8501e00000017000000760000001b0000000d426f91
        db28655a030000000200000023c836fd2d2098a356000000be000000b769550d
        0b000000b1450ced06f8f0005f8d9bb6010000004600000036132ec501000080
        0100000036a8035235000000ffffffff0b0000007a000000ffffff7f46000000
        1e00000012000000ca02da2affffffff0f000000316f2d4c0d000000f3fa8bbd
        5ea594d60100000009000000f1e7039db15a179d0600000049194ead47cc5dd1
        294e9b51d7c89c50fdf2e4050d0000001d0000003eeadbee01000000ffffffff
        d94d160d2ec3bd8806000000010000003100000093615517010000001fda58d1
        e515de88efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeadde
