# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Turns normals by their bone's quaternion. The inputs have so few bits that every step is exact."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], 0x10
  s_load_dwordx4 s[0:3], s[2:3], null
  v_lshlrev_b32_e32 v0, 4, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx4 v[4:7], v0, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_mul_hi_u32 v1, v7, 0xaaaaaaab
  v_lshrrev_b32_e32 v1, 1, v1
  v_lshl_add_u32 v1, v1, 1, v1
  v_sub_nc_u32_e32 v1, v7, v1
  v_lshlrev_b32_e32 v1, 4, v1
  buffer_load_dwordx4 v[8:11], v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_mul_f32_e32 v7, v10, v5
  v_mul_f32_e32 v1, v8, v6
  v_mul_f32_e32 v2, v9, v4
  v_fma_f32 v3, v9, v6, -v7 mul:2
  v_fma_f32 v1, v10, v4, -v1 mul:2
  v_fma_f32 v2, v8, v5, -v2 mul:2
  v_mul_f32_e32 v7, v10, v1
  v_mul_f32_e32 v12, v8, v2
  v_mul_f32_e32 v13, v9, v3
  v_fma_f32 v7, v9, v2, -v7
  v_fma_f32 v12, v10, v3, -v12
  v_fma_f32 v10, v8, v1, -v13
  v_fmac_f32_e32 v7, v3, v11
  v_fmac_f32_e32 v12, v1, v11
  v_fmac_f32_e32 v10, v2, v11
  v_add_f32_e32 v7, v4, v7
  v_add_f32_e32 v8, v5, v12
  v_add_f32_e32 v9, v6, v10
  buffer_store_dwordx3 v[7:9], v0, s[4:7], 0 offen
  s_endpgm
  .fill 63, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Bones.0.0}, {buffer: Normals.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Bones.0.0}, {buffer: Normals.0.1}]}
  Bones.0.0:
    hex: |
      0000003f0000003f0000003f0000003f000000000000203f000000000000403f
      000000bf0000803e0000403f0000c03e
  Normals.0.1:
    hex: |
      00800b4000c0244000c049404f00000000c047c00000f4be00c017408496db27
      0080a0bf0000b0bd000004be150000000080993f0000c0bf00803a4001b540d6
      0000abbf00403cc0000010bf981263f900c0094000c0504000c02ec011000000
      0000893f00404f4000800ec003000000008075400000f0bd00006bc0ffffff7f
      00c02dc0004017c000003ebf3a000000004001c0000054bf000092bed4a528a9
      0000b7bf0040204000003c3f5821f05a0000e63e0080d4bf000070bff0000000
      00807640000009c000002a3f4c50b682004058400000563f000096bff6000000
      00c01d4000007ac00000263fe100000000c002c0000082be00005c407f31e4aa
      0040754000c010c000403dc0ffffff7f00c012c00000a43e00000cc0dec054ff
      0040764000c044c0008087bfc8f7268600800cc000000e400000c83d4f000000
      0000a13f0000703d00007840010000000080b6bf00401e40000033c03d23a978
      00003c3e0000f8bd000049bf7f00000000006cbe0000c8bf00001c4004000000
      00800c40000012c000c05cc0600000000000d03e0080bc3f0000a8bf08000000
      0000afbf000045bf0080784077000000000009c000003bc000001b3fb65157aa
      00c00a4000802ec0004032c0190000000000de3f00001fbf00c04e4015a22751
      0000643e000076c00000d5bfffffff7f000067bf0000e2bf0000c43f10000000
      0080fe3f0000543e008067c0100000000000073f00802f4000006ec014000000
      0000423f0000004000c07bc01d000000004042400000703e000095bf00000080
      000044be0000023f0080c53f1f0000000000f13f00001dc00000dcbe21000000
      0080893f008080bf0000ffbf0100000000006c3f0000aabe004072c0dd000000
      0080f03f0080b6bf0000c63f48000000000010be0080f5bf000036bf9a6dcdf4
      004040c00080b8bf0000e33f0f0000000000ea3e008086bf000096bf6ea89f80
      00402ac00080893f00004440030000000040734000c05e400000843e08000000
      0040414000807340000049c004000000008023c00000503e000060beb1f563bd
      00406f400080714000c036c01c00000000804cc000801cc00000413f10bffbcd
      0000133f00002ebf00405c407a00000000c02cc000805ec000c029c0b9a34969
      00401040004035c000405140550000000000613f0080dd3f0040314016000000
      000039400000e0bd004050c0800000000000d03d00000cbe0000b83eae420d87
      0080dabf0080f63f0000d93f8c14e9df0000a3bf00802fc00000a1bf2467cd4e
      00005f3f0000783f00004ac0bc31c6f100400540004068c0004037406eed9171
      00c006c000c03dc00000c13f6c0000000000cebe00407fc000403bc01c000000
      0000b63e0000643f000040c0987f5a5400804b400000103d00005dbf7b46e1aa
expect:
  Normals.0.1:
    - ulp: 0
      f32: [
        3.432129, 2.5742188, -1.3538818, any, 2.3710938, -3.1210938, -0.4765625, any,
        -0.12890625, -1.2539062, -0.0859375, any, 2.9942627, -1.5, -0.4868164, any,
        3.0402832, 0.99902344, 1.0415039, any, -1.6523438, -3.4138184, -3.041748, any,
        -2.2265625, 1.0703125, 3.2382812, any, -2.6032715, -0.1171875, -4.399414, any,
        -1.2896729, -2.3632812, 2.3828125, any, -0.70910645, -0.828125, 1.8309326, any,
        0.37573242, 2.5039062, 1.5009766, any, -0.9375, 0.44921875, -1.6601562, any,
        0.6640625, 3.8515625, -2.140625, any, -1.171875, 3.3789062, 0.8359375, any,
        0.6484375, 2.4648438, -3.90625, any, 2.7757568, -0.25390625, 2.6672363, any,
        -1.93396, -2.2617188, -4.23938, any, -2.1875, -2.2929688, 0.3203125, any,
        -0.15075684, -3.0742188, -3.838745, any, -0.38867188, 2.21875, 2.0794678, any,
        3.907959, 0.05859375, -0.33154297, any, -2.93396, 2.4726562, 0.7248535, any,
        -0.69592285, -0.12109375, -0.34387207, any, 2.2347412, -1.5625, 0.7492676, any,
        -3.4492188, 2.1953125, -2.28125, any, -0.55981445, -1.777832, -0.8730469, any,
        -1.217041, 2.9658203, 2.737793, any, 0.099365234, -2.921875, 2.1392822, any,
        -2.1368408, -2.7265625, -2.6417236, any, 3.2304688, 1.734375, -0.62109375, any,
        -1.5113525, -3.84375, -0.5727539, any, 1.2381592, -1.765625, 1.1809082, any,
        -2.9561768, 0.20703125, -2.6552734, any, -0.2680664, -4.338135, -1.888916, any,
        0.39819336, -3.963379, -2.1855469, any, -0.2944336, -0.07104492, -3.2819824, any,
        1.4046631, 0.5078125, 0.5169678, any, -0.4296875, 1.8828125, -2.453125, any,
        -1.6326904, -1.0039062, -1.4428711, any, 2.168457, -2.3432617, -2.2836914, any,
        1.546875, 1.8789062, -1.4257812, any, -0.6972656, -1.9179688, -0.02368164, any,
        1.7734375, -3.0039062, -1.4414062, any, -0.9986572, -1.0507812, -0.68481445, any,
        3.0625, -2.6601562, 1.0742188, any, -3.9230957, -0.79418945, -3.4665527, any,
        -2.2838135, 3.8046875, -3.5178223, any, 0.5966797, -1.0893555, 2.3129883, any,
        -1.8592529, 3.7734375, -4.1292725, any, 0.75390625, -3.1953125, -2.4453125, any,
        -1.5270996, 3.1853027, 0.75219727, any, -3.0770264, -3.4765625, 1.9503174, any,
        3.5582275, -2.8320312, -1.3978271, any, 2.7886963, 1.7304688, -0.21813965, any,
        1.1965332, -1.46875, -3.9301758, any, 0.35913086, -0.13671875, -0.016601562, any,
        1.2159424, 1.9257812, 1.9711914, any, 3.2539062, 0.3725586, 0.72216797, any,
        -2.7684326, 0.96875, -1.5070801, any, 0.8173828, 5.066162, -0.8781738, any,
        1.5078125, -2.1054688, -2.9648438, any, -2.8309326, -3.9882812, -0.26281738, any,
        -3.0, 0.35546875, 0.890625, any, -0.86328125, 3.1796875, 0.03515625,]
    - u32: [
        any, any, any, 0x4f, any, any, any, 0x27db9684,
        any, any, any, 0x15, any, any, any, 0xd640b501,
        any, any, any, 0xf9631298, any, any, any, 0x11,
        any, any, any, 0x3, any, any, any, 0x7fffffff,
        any, any, any, 0x3a, any, any, any, 0xa928a5d4,
        any, any, any, 0x5af02158, any, any, any, 0xf0,
        any, any, any, 0x82b6504c, any, any, any, 0xf6,
        any, any, any, 0xe1, any, any, any, 0xaae4317f,
        any, any, any, 0x7fffffff, any, any, any, 0xff54c0de,
        any, any, any, 0x8626f7c8, any, any, any, 0x4f,
        any, any, any, 0x1, any, any, any, 0x78a9233d,
        any, any, any, 0x7f, any, any, any, 0x4,
        any, any, any, 0x60, any, any, any, 0x8,
        any, any, any, 0x77, any, any, any, 0xaa5751b6,
        any, any, any, 0x19, any, any, any, 0x5127a215,
        any, any, any, 0x7fffffff, any, any, any, 0x10,
        any, any, any, 0x10, any, any, any, 0x14,
        any, any, any, 0x1d, any, any, any, 0x80000000,
        any, any, any, 0x1f, any, any, any, 0x21,
        any, any, any, 0x1, any, any, any, 0xdd,
        any, any, any, 0x48, any, any, any, 0xf4cd6d9a,
        any, any, any, 0xf, any, any, any, 0x809fa86e,
        any, any, any, 0x3, any, any, any, 0x8,
        any, any, any, 0x4, any, any, any, 0xbd63f5b1,
        any, any, any, 0x1c, any, any, any, 0xcdfbbf10,
        any, any, any, 0x7a, any, any, any, 0x6949a3b9,
        any, any, any, 0x55, any, any, any, 0x16,
        any, any, any, 0x80, any, any, any, 0x870d42ae,
        any, any, any, 0xdfe9148c, any, any, any, 0x4ecd6724,
        any, any, any, 0xf1c631bc, any, any, any, 0x7191ed6e,
        any, any, any, 0x6c, any, any, any, 0x1c,
        any, any, any, 0x545a7f98, any, any, any, 0xaae1467b,]
