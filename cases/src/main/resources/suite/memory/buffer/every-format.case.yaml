format: 1
about: >
  Loads the same bytes and stores the same values in every format, through descriptors that the
  program makes. What a scaled format stores is a dispute.
workgroup: [1, 1, 1]
memory:
  raw:
    u32: [0x9a3c4581, 0x8001b3f0, 0x7654c321, 0xbadf00d]
  values:
    u32: [0x3e99999a, 0xbf400000, 0x43964000, 3]
  loaded: {size: 1264, fill: 0xdeadbeef}
  stored: {size: 1264, fill: 0xdeadbeef}
user-data:
  - {buffer: raw, format: 0}
  - {buffer: loaded}
  - {buffer: stored, format: 0}
  - {buffer: values}
code: |
  buffer_load_dwordx4 v[8:11], off, s[12:15], 0
  s_mov_b32 s20, 0
  s_mov_b32 s22, 0x3f8fc000     ; a bit for each format of two components below 64
  s_mov_b32 s23, 0xc0000000
  format:
  s_lshr_b32 s21, s20, 4
  s_bitcmp1_b64 s[22:23], s21
  s_cselect_b32 s24, 0xd80, 0   ; from the selects xyzw to xy01
  s_cmp_eq_u32 s21, 64
  s_cselect_b32 s24, 0xd80, s24
  s_xor_b32 s11, s11, s24
  buffer_load_format_xyzw v[4:7], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  buffer_store_dwordx4 v[4:7], off, s[4:7], s20
  buffer_store_format_xyzw v[8:11], off, s[8:11], s20
  s_xor_b32 s11, s11, s24
  s_addk_i32 s3, 0x1000
  s_addk_i32 s11, 0x1000
  s_add_u32 s20, s20, 16
  s_cmpk_lt_u32 s20, 1264
  s_cbranch_scc1 format
  s_endpgm
expect:
  loaded:
    u32: [
      0x00000000, 0x00000000, 0x00000000, 0x00000000,  # 0, no format
      0x3f018182, 0x3f018182, 0x3f018182, 0x3f018182,  # 1, 8 unorm
      0xbf800000, 0xbf800000, 0xbf800000, 0xbf800000,  # 2, 8 snorm
      0x43010000, 0x43010000, 0x43010000, 0x43010000,  # 3, 8 uscaled
      0xc2fe0000, 0xc2fe0000, 0xc2fe0000, 0xc2fe0000,  # 4, 8 sscaled
      0x00000081, 0x00000081, 0x00000081, 0x00000081,  # 5, 8 uint
      0xffffff81, 0xffffff81, 0xffffff81, 0xffffff81,  # 6, 8 sint
      0x3e8b028b, 0x3e8b028b, 0x3e8b028b, 0x3e8b028b,  # 7, 16 unorm
      0x3f0b0316, 0x3f0b0316, 0x3f0b0316, 0x3f0b0316,  # 8, 16 snorm
      0x468b0200, 0x468b0200, 0x468b0200, 0x468b0200,  # 9, 16 uscaled
      0x468b0200, 0x468b0200, 0x468b0200, 0x468b0200,  # 10, 16 sscaled
      0x00004581, 0x00004581, 0x00004581, 0x00004581,  # 11, 16 uint
      0x00004581, 0x00004581, 0x00004581, 0x00004581,  # 12, 16 sint
      0x40b02000, 0x40b02000, 0x40b02000, 0x40b02000,  # 13, 16 float
      0x3f018182, 0x3e8a8a8b, 0x3f018182, 0x3e8a8a8b,  # 14, 8_8 unorm
      0xbf800000, 0x3f0b162c, 0xbf800000, 0x3f0b162c,  # 15, 8_8 snorm
      0x43010000, 0x428a0000, 0x43010000, 0x428a0000,  # 16, 8_8 uscaled
      0xc2fe0000, 0x428a0000, 0xc2fe0000, 0x428a0000,  # 17, 8_8 sscaled
      0x00000081, 0x00000045, 0x00000081, 0x00000045,  # 18, 8_8 uint
      0xffffff81, 0x00000045, 0xffffff81, 0x00000045,  # 19, 8_8 sint
      0x9a3c4581, 0x9a3c4581, 0x9a3c4581, 0x9a3c4581,  # 20, 32 uint
      0x9a3c4581, 0x9a3c4581, 0x9a3c4581, 0x9a3c4581,  # 21, 32 sint
      0x9a3c4581, 0x9a3c4581, 0x9a3c4581, 0x9a3c4581,  # 22, 32 float
      0x3e8b028b, 0x3f1a3c9a, 0x3e8b028b, 0x3f1a3c9a,  # 23, 16_16 unorm
      0x3f0b0316, 0xbf4b8997, 0x3f0b0316, 0xbf4b8997,  # 24, 16_16 snorm
      0x468b0200, 0x471a3c00, 0x468b0200, 0x471a3c00,  # 25, 16_16 uscaled
      0x468b0200, 0xc6cb8800, 0x468b0200, 0xc6cb8800,  # 26, 16_16 sscaled
      0x00004581, 0x00009a3c, 0x00004581, 0x00009a3c,  # 27, 16_16 uint
      0x00004581, 0xffff9a3c, 0x00004581, 0xffff9a3c,  # 28, 16_16 sint
      0x40b02000, 0xbb478000, 0x40b02000, 0xbb478000,  # 29, 16_16 float
      0x3f303607, 0x3f711e24, 0x3f1a268a, 0x3f303607,  # 30, 11_11_10 unorm
      0xbf1fe7fa, 0xbdf03c0f, 0xbf4c6633, 0xbf1fe7fa,  # 31, 11_11_10 snorm
      0x44b02000, 0x44f10000, 0x441a0000, 0x44b02000,  # 32, 11_11_10 uscaled
      0xc41fc000, 0xc2f00000, 0xc3cc0000, 0xc41fc000,  # 33, 11_11_10 sscaled
      0x00000581, 0x00000788, 0x00000268, 0x00000581,  # 34, 11_11_10 uint
      0xfffffd81, 0xffffff88, 0xfffffe68, 0xfffffd81,  # 35, 11_11_10 sint
      0x43020000, 0x47100000, 0x41a00000, 0x43020000,  # 36, 11_11_10 float
      0x3ec0b02c, 0x3f623c48, 0x3f1a3346, 0x3ec0b02c,  # 37, 10_11_11 unorm
      0x3f40e070, 0xbe6f3bcf, 0xbf4bf2fd, 0x3f40e070,  # 38, 10_11_11 snorm
      0x43c08000, 0x44e22000, 0x449a2000, 0x43c08000,  # 39, 10_11_11 uscaled
      0x43c08000, 0xc36f0000, 0xc44bc000, 0x43c08000,  # 40, 10_11_11 sscaled
      0x00000181, 0x00000711, 0x000004d1, 0x00000181,  # 41, 10_11_11 uint
      0x00000181, 0xffffff11, 0xfffffcd1, 0x00000181,  # 42, 10_11_11 sint
      0x3e040000, 0x46220000, 0x41a20000, 0x3e040000,  # 43, 10_11_11 float
      0x3eaaaaab, 0x3eb02c0b, 0x3f713c4f, 0x3f1a268a,  # 44, 2_10_10_10 unorm
      0x3f800000, 0x3f30582c, 0xbdf0783c, 0xbf4c6633,  # 45, 2_10_10_10 snorm
      0x3f800000, 0x43b00000, 0x44710000, 0x441a0000,  # 46, 2_10_10_10 uscaled
      0x3f800000, 0x43b00000, 0xc2700000, 0xc3cc0000,  # 47, 2_10_10_10 sscaled
      0x00000001, 0x00000160, 0x000003c4, 0x00000268,  # 48, 2_10_10_10 uint
      0x00000001, 0x00000160, 0xffffffc4, 0xfffffe68,  # 49, 2_10_10_10 sint
      0x3ec0b02c, 0x3f44711c, 0x3ed1b46d, 0x3f2aaaab,  # 50, 10_10_10_2 unorm
      0x3f40e070, 0xbeef77bc, 0x3f51e8f4, 0xbf800000,  # 51, 10_10_10_2 snorm
      0x43c08000, 0x44444000, 0x43d18000, 0x40000000,  # 52, 10_10_10_2 uscaled
      0x43c08000, 0xc36f0000, 0x43d18000, 0xc0000000,  # 53, 10_10_10_2 sscaled
      0x00000181, 0x00000311, 0x000001a3, 0x00000002,  # 54, 10_10_10_2 uint
      0x00000181, 0xffffff11, 0x000001a3, 0xfffffffe,  # 55, 10_10_10_2 sint
      0x3f018182, 0x3e8a8a8b, 0x3e70f0f1, 0x3f1a9a9b,  # 56, 8_8_8_8 unorm
      0xbf800000, 0x3f0b162c, 0x3ef1e3c8, 0xbf4d9b36,  # 57, 8_8_8_8 snorm
      0x43010000, 0x428a0000, 0x42700000, 0x431a0000,  # 58, 8_8_8_8 uscaled
      0xc2fe0000, 0x428a0000, 0x42700000, 0xc2cc0000,  # 59, 8_8_8_8 sscaled
      0x00000081, 0x00000045, 0x0000003c, 0x0000009a,  # 60, 8_8_8_8 uint
      0xffffff81, 0x00000045, 0x0000003c, 0xffffff9a,  # 61, 8_8_8_8 sint
      0x9a3c4581, 0x8001b3f0, 0x9a3c4581, 0x8001b3f0,  # 62, 32_32 uint
      0x9a3c4581, 0x8001b3f0, 0x9a3c4581, 0x8001b3f0,  # 63, 32_32 sint
      0x9a3c4581, 0x8001b3f0, 0x9a3c4581, 0x8001b3f0,  # 64, 32_32 float
      0x3e8b028b, 0x3f1a3c9a, 0x3f33f0b4, 0x3f000180,  # 65, 16_16_16_16 unorm
      0x3f0b0316, 0xbf4b8997, 0xbf182130, 0xbf800000,  # 66, 16_16_16_16 snorm
      0x468b0200, 0x471a3c00, 0x4733f000, 0x47000100,  # 67, 16_16_16_16 uscaled
      0x468b0200, 0xc6cb8800, 0xc6982000, 0xc6fffe00,  # 68, 16_16_16_16 sscaled
      0x00004581, 0x00009a3c, 0x0000b3f0, 0x00008001,  # 69, 16_16_16_16 uint
      0x00004581, 0xffff9a3c, 0xffffb3f0, 0xffff8001,  # 70, 16_16_16_16 sint
      0x40b02000, 0xbb478000, 0xbe7e0000, 0xb3800000,  # 71, 16_16_16_16 float
      0x9a3c4581, 0x8001b3f0, 0x7654c321, 0x9a3c4581,  # 72, 32_32_32 uint
      0x9a3c4581, 0x8001b3f0, 0x7654c321, 0x9a3c4581,  # 73, 32_32_32 sint
      0x9a3c4581, 0x8001b3f0, 0x7654c321, 0x9a3c4581,  # 74, 32_32_32 float
      0x9a3c4581, 0x8001b3f0, 0x7654c321, 0x0badf00d,  # 75, 32_32_32_32 uint
      0x9a3c4581, 0x8001b3f0, 0x7654c321, 0x0badf00d,  # 76, 32_32_32_32 sint
      0x9a3c4581, 0x8001b3f0, 0x7654c321, 0x0badf00d,  # 77, 32_32_32_32 float
      0x00000000, 0x00000000, 0x00000000, 0x00000000,  # 78, no format
      ]
  stored:
    u32: [
      0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 0, no format
      0xdeadbe4d, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 1, 8 unorm
      0xdeadbe26, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 2, 8 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 3, 8 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 4, 8 sscaled
      0xdeadbeff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 5, 8 uint
      0xdeadbe7f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 6, 8 sint
      0xdead4ccd, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 7, 16 unorm
      0xdead2666, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 8, 16 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 9, 16 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 10, 16 sscaled
      0xdeadffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 11, 16 uint
      0xdead7fff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 12, 16 sint
      0xdead34cc, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 13, 16 float
      0xdead004d, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 14, 8_8 unorm
      0xdeada126, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 15, 8_8 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 16, 8_8 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 17, 8_8 sscaled
      0xdeadffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 18, 8_8 uint
      0xdead807f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 19, 8_8 sint
      0x3e99999a, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 20, 32 uint
      0x3e99999a, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 21, 32 sint
      0x3e99999a, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 22, 32 float
      0x00004ccd, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 23, 16_16 unorm
      0xa0012666, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 24, 16_16 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 25, 16_16 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 26, 16_16 sscaled
      0xffffffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 27, 16_16 uint
      0x80007fff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 28, 16_16 sint
      0xba0034cc, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 29, 16_16 float
      0xffc00266, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 30, 11_11_10 unorm
      0x7fe80933, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 31, 11_11_10 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 32, 11_11_10 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 33, 11_11_10 sscaled
      0xffffffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 34, 11_11_10 uint
      0x7fe003ff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 35, 11_11_10 sint
      0xb940034c, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 36, 11_11_10 float
      0xffe00133, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 37, 10_11_11 unorm
      0x7ff40499, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 38, 10_11_11 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 39, 10_11_11 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 40, 10_11_11 sscaled
      0xffffffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 41, 10_11_11 uint
      0x7ff001ff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 42, 10_11_11 sint
      0xb96001a6, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 43, 10_11_11 float
      0x003ff001, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 44, 2_10_10_10 unorm
      0x001ffa04, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 45, 2_10_10_10 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 46, 2_10_10_10 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 47, 2_10_10_10 sscaled
      0x00ffffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 48, 2_10_10_10 uint
      0x00dff801, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 49, 2_10_10_10 sint
      0x3ff00133, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 50, 10_10_10_2 unorm
      0x1ffa0499, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 51, 10_10_10_2 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 52, 10_10_10_2 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 53, 10_10_10_2 sscaled
      0xffffffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 54, 10_10_10_2 uint
      0x5ff801ff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 55, 10_10_10_2 sint
      0x00ff004d, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 56, 8_8_8_8 unorm
      0x007fa126, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 57, 8_8_8_8 snorm
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 58, 8_8_8_8 uscaled
      any, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,         # 59, 8_8_8_8 sscaled
      0x03ffffff, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 60, 8_8_8_8 uint
      0x037f807f, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 61, 8_8_8_8 sint
      0x3e99999a, 0xbf400000, 0xdeadbeef, 0xdeadbeef,  # 62, 32_32 uint
      0x3e99999a, 0xbf400000, 0xdeadbeef, 0xdeadbeef,  # 63, 32_32 sint
      0x3e99999a, 0xbf400000, 0xdeadbeef, 0xdeadbeef,  # 64, 32_32 float
      0x00004ccd, 0x0000ffff, 0xdeadbeef, 0xdeadbeef,  # 65, 16_16_16_16 unorm
      0xa0012666, 0x00007fff, 0xdeadbeef, 0xdeadbeef,  # 66, 16_16_16_16 snorm
      any, any, 0xdeadbeef, 0xdeadbeef,                # 67, 16_16_16_16 uscaled
      any, any, 0xdeadbeef, 0xdeadbeef,                # 68, 16_16_16_16 sscaled
      0xffffffff, 0x0003ffff, 0xdeadbeef, 0xdeadbeef,  # 69, 16_16_16_16 uint
      0x80007fff, 0x00037fff, 0xdeadbeef, 0xdeadbeef,  # 70, 16_16_16_16 sint
      0xba0034cc, 0x00005cb2, 0xdeadbeef, 0xdeadbeef,  # 71, 16_16_16_16 float
      0x3e99999a, 0xbf400000, 0x43964000, 0xdeadbeef,  # 72, 32_32_32 uint
      0x3e99999a, 0xbf400000, 0x43964000, 0xdeadbeef,  # 73, 32_32_32 sint
      0x3e99999a, 0xbf400000, 0x43964000, 0xdeadbeef,  # 74, 32_32_32 float
      0x3e99999a, 0xbf400000, 0x43964000, 0x00000003,  # 75, 32_32_32_32 uint
      0x3e99999a, 0xbf400000, 0x43964000, 0x00000003,  # 76, 32_32_32_32 sint
      0x3e99999a, 0xbf400000, 0x43964000, 0x00000003,  # 77, 32_32_32_32 float
      0xdeadbeef, 0xdeadbeef, 0xdeadbeef, 0xdeadbeef,  # 78, no format
      ]
