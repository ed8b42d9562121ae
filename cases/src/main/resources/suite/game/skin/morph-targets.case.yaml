# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Adds weighted morph targets, stored as signed 10-bit fields, to positions in fixed point."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000, 0x3]
system-sgprs: [scratch-offset]
code: |
  s_cmp_lt_u32 0, s3
  s_cbranch_scc0 block3
  s_mov_b32 s0, s2
  s_movk_i32 s1, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[0:1], 0x10
  s_load_dwordx4 s[8:11], s[0:1], null
  v_lshlrev_b32_e32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v2, v1, s[4:7], 0 offen
  s_cmp_lt_u32 1, s3
  s_buffer_load_dword s0, s[8:11], null
  s_waitcnt vmcnt(0)
  v_lshlrev_b32_e32 v3, 22, v2
  v_lshlrev_b32_e32 v4, 12, v2
  v_lshlrev_b32_e32 v2, 2, v2
  v_ashrrev_i32_e32 v3, 22, v3
  v_ashrrev_i32_e32 v4, 22, v4
  v_ashrrev_i32_e32 v2, 22, v2
  s_waitcnt lgkmcnt(0)
  v_mul_lo_u32 v3, s0, v3
  v_mul_lo_u32 v4, s0, v4
  v_mul_lo_u32 v2, s0, v2
  v_add_nc_u32_e32 v3, 0x80, v3
  v_add_nc_u32_e32 v4, 0x80, v4
  v_add_nc_u32_e32 v2, 0x80, v2
  s_cbranch_scc0 block2
  buffer_load_dword v5, v1, s[4:7], 0 offen offset:256
  s_buffer_load_dword s0, s[8:11], 0x4
  s_cmp_lt_u32 2, s3
  s_waitcnt vmcnt(0)
  v_lshlrev_b32_e32 v6, 22, v5
  v_lshlrev_b32_e32 v7, 12, v5
  v_lshlrev_b32_e32 v5, 2, v5
  v_ashrrev_i32_e32 v6, 22, v6
  v_ashrrev_i32_e32 v7, 22, v7
  v_ashrrev_i32_e32 v5, 22, v5
  s_waitcnt lgkmcnt(0)
  v_mul_lo_u32 v6, s0, v6
  v_mul_lo_u32 v7, s0, v7
  v_mul_lo_u32 v5, s0, v5
  v_add_nc_u32_e32 v3, v3, v6
  v_add_nc_u32_e32 v4, v4, v7
  v_add_nc_u32_e32 v2, v2, v5
  s_cbranch_scc0 block2
  buffer_load_dword v5, v1, s[4:7], 0 offen offset:512
  s_buffer_load_dword s0, s[8:11], 0x8
  s_cmp_lt_u32 3, s3
  s_waitcnt vmcnt(0)
  v_lshlrev_b32_e32 v6, 22, v5
  v_lshlrev_b32_e32 v7, 12, v5
  v_lshlrev_b32_e32 v5, 2, v5
  v_ashrrev_i32_e32 v6, 22, v6
  v_ashrrev_i32_e32 v7, 22, v7
  v_ashrrev_i32_e32 v5, 22, v5
  s_waitcnt lgkmcnt(0)
  v_mul_lo_u32 v6, s0, v6
  v_mul_lo_u32 v7, s0, v7
  v_mul_lo_u32 v5, s0, v5
  v_add_nc_u32_e32 v3, v3, v6
  v_add_nc_u32_e32 v4, v4, v7
  v_add_nc_u32_e32 v2, v2, v5
  s_cbranch_scc0 block2
  buffer_load_dword v1, v1, s[4:7], 0 offen offset:768
  s_buffer_load_dword s0, s[8:11], 0xc
  s_waitcnt vmcnt(0)
  v_lshlrev_b32_e32 v5, 22, v1
  v_lshlrev_b32_e32 v6, 12, v1
  v_lshlrev_b32_e32 v1, 2, v1
  v_ashrrev_i32_e32 v5, 22, v5
  v_ashrrev_i32_e32 v6, 22, v6
  v_ashrrev_i32_e32 v1, 22, v1
  s_waitcnt lgkmcnt(0)
  v_mul_lo_u32 v5, s0, v5
  v_mul_lo_u32 v6, s0, v6
  v_mul_lo_u32 v1, s0, v1
  v_add_nc_u32_e32 v3, v3, v5
  v_add_nc_u32_e32 v4, v4, v6
  v_add_nc_u32_e32 v2, v2, v1
  s_mov_b32 s0, 4
  block1:
  s_cmp_ge_u32 s0, s3
  s_cbranch_scc1 block2
  v_lshl_add_u32 v1, s0, 6, v0
  v_lshlrev_b32_e32 v1, 2, v1
  buffer_load_dword v1, v1, s[4:7], 0 offen
  s_add_u32 s0, s0, 1
  s_waitcnt vmcnt(0)
  v_lshlrev_b32_e32 v5, 22, v1
  v_lshlrev_b32_e32 v6, 12, v1
  v_lshlrev_b32_e32 v1, 2, v1
  v_ashrrev_i32_e32 v5, 22, v5
  v_ashrrev_i32_e32 v6, 22, v6
  v_ashrrev_i32_e32 v1, 22, v1
  v_mul_lo_u32 v5, 0, v5
  v_mul_lo_u32 v6, 0, v6
  v_mul_lo_u32 v1, 0, v1
  v_add_nc_u32_e32 v3, v3, v5
  v_add_nc_u32_e32 v4, v4, v6
  v_add_nc_u32_e32 v2, v2, v1
  s_branch block1
  block2:
  s_branch block4
  block3:
  v_mov_b32_e32 v2, 0x80
  v_mov_b32_e32 v3, 0x80
  v_mov_b32_e32 v4, 0x80
  block4:
  s_movk_i32 s3, 0x8000
  s_load_dwordx4 s[0:3], s[2:3], 0x20
  v_lshlrev_b32_e32 v0, 4, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx3 v[5:7], v0, s[0:3], 0 offen
  v_ashrrev_i32_e32 v1, 8, v3
  v_ashrrev_i32_e32 v3, 8, v4
  v_ashrrev_i32_e32 v2, 8, v2
  s_waitcnt vmcnt(0)
  v_add_nc_u32_e32 v8, v5, v1
  v_add_nc_u32_e32 v9, v6, v3
  v_add_nc_u32_e32 v10, v7, v2
  buffer_store_dwordx3 v[8:10], v0, s[0:3], 0 offen
  s_endpgm
  .fill 54, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Weights.0.0}, {buffer: Deltas.0.1}, {buffer: Positions.1.0}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Weights.0.0}, {buffer: Deltas.0.1}, {buffer: Positions.1.0}]}
  radv-push: {base: 0xffff800010000000, u32: [0x3]}
  radv-push-48: {base: 0x800010000000, u32: [0x3]}
  Weights.0.0:
    hex: |
      f7ffffffb0fffffffd0000007d000000
  Deltas.0.1:
    hex: |
      041a790b769d9e244656b3093b54990f6e1c900741d75c1e4925bd17195add28
      52c70e0a5abf460aaf56fe3fb47b110460109a1844161a26b504ac3c29da3f0b
      01b54016568d44158c580d3ca940f023cdfcc00c3d8d1918d8f44a0ffbd2632c
      154cd40e774c8a003230d12af90b282a5a866a00d8355a14a61fcf290e0c9b1f
      d340ff04099f091235719c2dbf373b17ecc4722f04cff03a541610011f26dc34
      c1e210129a54451a6cbe111f59df1a06a793af38edac033e5821f01a296bab1c
      a46c0f2af639f73bea19463063af5936f2e0e70800895a2a6690782f6b9ed717
      805449102be9c92804351713bcb5b20871fe3e32ea518233720aaa0962cc0a10
      9a9bda128599260051c0b5267f31e42a08f1133598fb8410b3dd003dc91a2f36
      781e263292ef163da4bb631b0a63de2fdec0543f374f35369e4fad049f98a703
      dfe442191fcd3a2012c66602fa5b461156c9452734bb0e3ce6ec7f21210e5d3b
      d2715d0c3821d202f26d2e3f2ccf4c171709bd263d23a93882d9890bcacc9e07
      99130d322bb8da3fd780ae0ebde0d8230472d11b3db0c022a620710c597fd711
      b6339d1c840b4220975bed1909f6061e4339fe1363a0d103c7047917caf91531
      f1a64a3811122b37463ac608af85fb3a3927ba261a1748099a4f3e345b096a0c
      4cfd7403de0f481b3b88df098ae709218ce7822411ed430115a227118844150e
      0ed2c3353966482a0930d504b8242f221f595c1f3380f00f6bc489120edb8f04
      bc1b403baf635a0385eb962b95c7e00a18dec311af83702a13f67f33eb65610e
      1a7c61280c14c125c693fa1fc0ab2f02dcab1729f1cf5d24c13d780d5bb7cd2d
      2d900f0c5e107e201f71822215ce3e38101b7238a632dd1c6bb9731bdbaa5521
      3b409704f14e0f00268b573fb01c0e2099f7f818bb3e461844eefa0d29f50b1e
      c90f943c53f34027aff8772eef4699319cd0a03c5d1c5f13c318c60440f4bd08
      9a6dcd34511e1300d02f191c6f8d4a317e486438f9582c1d9c7c1903607ff00a
      b6030800f7bdb331de553e0e0d92c139e464ef0a3db75404c4b4d53303b7b020
  Positions.1.0:
    hex: |
      060000006ad8ffffd5acffff42aaffff77afffff59b9ffffd149000048a2ffff
      dceaffff3b91ffff0e9effffd95500006d0e000071d6ffff982b000004b1ffff
      b7cfffffb4d6ffff048cffff743b00004c8dffffa62800006c050000acb9ffff
      a85d0000dc140000bc5100008e5b000087a7ffff789bffffdcdfffff94a5ffff
      f6beffff244b00001a720000dc1d00001eddffffc3e8ffffff4c00000f8effff
      d80c0000e0c2ffff2493ffff9ebbffffa2a6ffff63f7ffff6a4700005f520000
      8f260000253e0000ccb9ffff0ae8ffff4adfffffd54d000065380000d5190000
      90f7ffffb0150000bc93ffff6f64000043baffff9dc9ffff4f8effff1ea2ffff
      dbb7fffff0560000c1fdffffa30f0000298fffff736c0000cd05000025240000
      a5abffffe5f0ffffafa5ffffcffeffffdd8cffff5935000047e2ffff59070000
      885600000da7ffff4ed2ffff20f0ffff4b07000026dfffff6acdfffffdafffff
      b4a8ffffb35700008e250000100b0000001e00005b00000076dbffff0d100000
      79090000ad2b0000c036000076360000d7170000afa2ffffe6520000e4530000
      4202000090310000b43b00009c9bffffaa290000e85c000052f4ffffc99cffff
      ec6000009abfffffba97ffff0b3400005d200000070100006665000083b2ffff
      39540000c90a000052c9ffff48b3ffff5abcffff2bfaffffe2e8ffffee420000
      8b68000045220000b14d0000401100003f310000e73b0000933e00006b220000
      95260000ec3200000cf9ffff85eeffff46180000ff510000a9baffffc51d0000
      7b210000820d0000a7e1ffff50e9ffff313b0000f2b2ffff76f5ffffdb700000
      291e00003ec8ffffa2f5ffff176c000028feffff0c640000b9f9ffff6d520000
      546d00003f4d0000772000006b1c0000076200004afafffff213000023f9ffff
      2be0ffffee96ffff6192ffffc26e0000e19bffffb5efffff0fcfffff8a0d0000
      bfafffff4ccaffff381a0000d8ffffff9694ffff4414000080aaffffa6010000
      36520000925a00005cdcffff5eb1ffff31f5ffff5fc2ffff6fd6ffffa7580000
      04710000296c000012fdffffe3c6ffff2d45000028160000bec8ffffcacbffff
      dff4ffffc4cbffff532d0000dd70000069170000167200007c96ffffe6410000
      040c000072dbffff45f9ffff86430000241100003dbdffff2b42000061000000
      1f9dffff373b0000e51c0000f78effff8b2c000053adffffab8effff02510000
      41310000ae370000ff2b0000dba3ffff1e2d0000b12f000079aaffffee700000
      e7d7ffff25420000fb140000f0400000e7cdffffc054000023290000eaddffff
      d40b00001b92ffff2191ffff871500001e2400007a1100003d4e00007b3c0000
      48e5ffffaf02000032e1ffff82c7ffff62d5ffffbd6900006d7100004e320000
expect:
  Positions.1.0:
    - hex: |
        4cfeffffd7d9ffffceabffff42aaffff2fadfffff7b6ffff8848000048a2ffff
        dbeaffff0992ffffd39effffd9550000a90e0000f6d5ffff202a000004b1ffff
        7cd0ffff7ed5ffff268effff743b0000a68dffff6928000004060000acb9ffff
        7e5d000047130000e25200008e5b00000aa7ffff869bffff62e0ffff94a5ffff
        33bfffffb34a00000f720000dc1d0000f6dcffffc6e6ffff3c4d00000f8effff
        870c00004ec4ffff5891ffff9ebbffff88a6ffffb1f7ffff654800005f520000
        64240000c73e0000dabaffff0ae8ffff48dfffff984d000050370000d5190000
        c1f5ffffec150000e092ffff6f64000007bcffff5dc9ffff1a8fffff1ea2ffff
        a6b7ffff12570000c1fbffffa30f0000cf8effff156d0000c104000025240000
        01acffff0cefffff9ea7ffffcffeffff9a8cffffc434000022e2ffff59070000
        f25500007ba8ffff58d1ffff20f0ffff71070000c3deffffbbcbfffffdafffff
        20aaffffd5550000f3260000100b0000fc1d0000fcffffff78daffff0d100000
        13090000bb2b00003837000076360000ce17000017a2ffffe5500000e4530000
        c002000047320000f23900009c9bffff07280000ee5c00006ff3ffffc99cffff
        b65f000066c0ffffc197ffff0b340000331f0000ec0000004767000083b2ffff
        2a550000310c0000d7caffff48b3fffff9baffffb4fbffffc5e6ffffee420000
        de6800004c2400003c4e0000401100002e300000333c00008a3e00006b220000
        70250000ee340000c2f8ffff85eeffffbb180000215200002fb9ffffc51d0000
        ac210000a10b0000b0e2ffff50e9ffffe63900006db4ffff8bf7ffffdb700000
        4d1c0000e6c6ffff40f6ffff176c000093ffffff7f62000041fbffff6d520000
        406d0000754e0000a81f00006b1c00007d61000051fafffffb12000023f9ffff
        07e1ffff1799ffffb890ffffc26e0000769bffff8cedffff91cdffff8a0d0000
        f7afffffa4caffffa3190000d8ffffffcb94ffffe31300009fabffffa6010000
        ac5200009f5c000023dcffff5eb1ffffe9f4ffff70c1ffff33d7ffffa7580000
        e8720000f26b000093fcffffe3c6ffff0c4400003f170000eec8ffffcacbffff
        28f5ffff8ac9ffffec2e0000dd7000005318000025710000b295ffffe6410000
        b60c0000e4dcffff46f9ffff864300005912000000bdffffd543000061000000
        d59dffffce3900005a1d0000f78effff8f2b0000d8adffff0d8fffff02510000
        8c3000005f350000e52b0000dba3ffff0f2f00004a3100001ca9ffffee700000
        a4d9ffffb4410000a0150000f04000000fccffff9755000056290000eaddffff
        e80c0000bd91ffff5e92ffff87150000f722000050120000824e00007b3c0000
        b1e6ffff8d03000016e0ffff82c7ffff3ad4ffff8c6900002f6f00004e320000
