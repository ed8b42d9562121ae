# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Compacts items in order with a ballot, on subgroups of any size from 4."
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
  buffer_load_dword v1, v1, s[4:7], 0 offen
  s_ff1_i32_b64 s1, exec
  s_lshl_b64 s[4:5], 1, s1
  s_waitcnt vmcnt(0)
  v_cmp_lt_i32_e32 vcc, 0, v1
  s_and_b64 s[6:7], vcc, exec
  s_and_saveexec_b64 s[4:5], s[4:5]
  s_cbranch_execz block1
  s_bcnt1_i32_b64 s1, s[6:7]
  s_lshl_b32 s8, s0, 2
  v_mov_b32_e32 v2, s8
  v_mov_b32_e32 v3, s1
  ds_write_b32 v2, v3
  block1:
  s_mov_b64 exec, s[4:5]
  s_waitcnt lgkmcnt(0)
  s_barrier
  s_mov_b64 s[4:5], -1
  v_lshlrev_b64 v[2:3], v0, s[4:5]
  v_not_b32_e32 v0, v2
  v_not_b32_e32 v2, v3
  v_and_b32_e32 v0, s6, v0
  v_and_b32_e32 v2, s7, v2
  v_bcnt_u32_b32 v0, v0, 0
  v_bcnt_u32_b32 v0, v2, v0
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
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz block4
  s_load_dwordx4 s[4:7], s[2:3], 0x10
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v1, v0, s[4:7], 0 offen glc
  block4:
  s_endpgm
  .fill 53, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Items.0.0}, {buffer: Packed.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Items.0.0}, {buffer: Packed.0.1}]}
  Items.0.0:
    hex: |
      7acb933d01000080ffffffff4bf0b54064ffffff07b1e8050f62634620000000
      160000000000000001000000010000009bf02969180000002e2330b022ffffff
      90c4ed91af84c1d67affffff91e14922000000007265ecb82b3c74100b000000
      460000006e5583b0d0000000000000809a85a1ddffffff7f0900000006000000
      48f67902b1000000fbae72b6fa2c540ce75b01f24286569e64ffffff19000000
      8afdf850e439982b1e0000001700000068c982497058017176000000bb3f7880
      0d426f91db28655af4ffffff0000000003000000fefffffffd000000b1935b80
      47de665642fffffff68c563006000000d10000004abce3d5170000004affffff
      eb00000010ffffff00a3e38bb1bc630b36a80352cbffffff8500000060000000
      ffffff7f460000006c2dddc22b3e779bc4ffffffe8ffffffd6ffffff13000000
      f1ffffff3c227a38a1ffffff98ffffffd5ffffff43ffffff201d789410000000
      09000000f1e7039db15a179dfaffffff68a35aa12ffffffff566a5a1b0ffffff
      973db230e1ffffff3eeadbee0c16ca9601000000ffffffff94871661d94d160d
      2ec3bd880600000001000000cfffffff17000000720000004c0000007831ed0b
      1fda58d1e515de88ae1269bc00000080050000007e9fdddf12ffffff12000000
      13000000ffffffffffffffff00000000d70bf5042d545fa60a4bb24927bda55b
  Packed.0.1: {size: 512, fill: 0xdeadbeef}
expect:
  Packed.0.1:
    - hex: |
        7acb933d4bf0b54007b1e8050f62634620000000160000000100000001000000
        9bf029691800000091e149222b3c74100b00000046000000d0000000ffffff7f
        090000000600000048f67902b1000000fa2c540c190000008afdf850e439982b
        1e0000001700000068c982497058017176000000db28655a03000000fd000000
        47de6656f68c563006000000d100000017000000eb000000b1bc630b36a80352
        8500000060000000ffffff7f46000000130000003c227a381000000009000000
        973db2300100000094871661d94d160d06000000010000001700000072000000
        4c0000007831ed0b050000001200000013000000d70bf5040a4bb24927bda55b
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
        efbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeaddeefbeadde
