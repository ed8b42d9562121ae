about: Rules of formatted accesses that were measured on an RDNA2 card.
workgroup: [1, 1, 1]
memory:
  # Just below the half after 1; too large for a half; just above -1.002; a signalling NaN.
  in: {u32: [0x3f801fff, 0x47c35000, 0xbf803fff, 0x7fa12000, 0xfffffed4, 30000, 0xfe017c05]}
  out: {size: 56, fill: 0xdeadbeef}
user-data: [{buffer: in, format: 77}, {buffer: out, format: 62}]
code: |
  buffer_load_dwordx4 v[8:11], off, s[0:3], 0
  s_waitcnt vmcnt(0)
parts:
  buffer_load_format_d16_xyzw rounds a float toward zero:
    code: |
      buffer_load_format_d16_xyzw v[4:5], off, s[0:3], 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:0
    expect: {out: {at: 0, u32: [0x7bff3c00, 0x7d09bc01]}}
  tbuffer_load_format_d16_xy leaves an integer that fits:
    code: |
      tbuffer_load_format_d16_xy v4, off, s[0:3], 0 format:[BUF_FMT_32_32_SINT] offset:16
      v_mov_b32 v5, 0
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:8
    expect: {out: {at: 8, u32: [0x7530fed4, 0]}}
  tbuffer_load_format_xyzw gives 0 past its format:
    code: |
      tbuffer_load_format_xyzw v[2:5], off, s[0:3], 0 format:[BUF_FMT_32_32_FLOAT]
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:16
    expect: {out: {at: 16, u32: [0, 0]}}
  tbuffer_load_format_xy keeps a NaN signalling:
    code: |
      tbuffer_load_format_xy v[4:5], off, s[0:3], 0 format:[BUF_FMT_16_16_FLOAT] offset:24
      s_waitcnt vmcnt(0)
      buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:24
    expect: {out: {at: 24, u32: [0x7f80a000, 0xffc02000]}}
  tbuffer_store_format_xy keeps a NaN signalling:
    code: |
      tbuffer_store_format_xy v[10:11], off, s[4:7], 0 format:[BUF_FMT_16_16_FLOAT] offset:32
    expect: {out: {at: 32, u32: [0x7d09bc01]}}
  buffer_store_format_xyzw puts w second in a pair:
    code: |
      buffer_store_format_xyzw v[8:11], off, s[4:7], 0 offset:40
    expect: {out: {at: 40, u32: [0x3f801fff, 0x7fa12000]}}
  buffer_store_format_xy has no w to put second in a pair:
    code: |
      buffer_store_format_xy v[8:9], off, s[4:7], 0 offset:48
    expect: {out: {at: 48, u32: [0x3f801fff, 0]}}
