about: Every kind of NaN is stored to a normalized format as 0, and an infinity as the end of its range.
workgroup: [8, 1, 1]
memory:
  in: {u32: [0x7f800001, 0xff800001, 0x7fc00000, 0xffc00000, 0x7fffffff, 0xffffffff, 0x7f800000, 0xff800000]}
  unsigned: {size: 8, fill: 0x55555555}
  signed: {size: 16, fill: 0x55555555}
  images:
    table:
      - {image: unsigned, format: R8_UNORM, type: 1d, size: [8]}
      - {image: signed, format: R16_SNORM, type: 1d, size: [8]}
user-data: [{buffer: in}, {address: images}]
code: |
  v_lshlrev_b32 v8, 2, v0
  buffer_load_dword v4, v8, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
parts:
  image_store to R8_UNORM:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 0
      s_waitcnt lgkmcnt(0)
      image_store v4, v0, s[16:23] dmask:1 dim:SQ_RSRC_IMG_1D
    expect: {unsigned: {u8: [0, 0, 0, 0, 0, 0, 255, 0]}}
  image_store to R16_SNORM:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], 32
      s_waitcnt lgkmcnt(0)
      image_store v4, v0, s[16:23] dmask:1 dim:SQ_RSRC_IMG_1D
    expect: {signed: {u16: [0, 0, 0, 0, 0, 0, 0x7fff, 0x8001]}}
