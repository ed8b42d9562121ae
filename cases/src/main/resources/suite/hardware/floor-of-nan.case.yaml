format: 1
about: >
  The conversions that round down saturate a NaN by its sign, where those that truncate give 0.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x7f800abc,
      0xffc00abc,
      0x7fc00abc,
      0xff800abc,
      0xffc00abc]
  out: {size: 20, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dword v2, off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_cvt_flr_i32_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dword v2, off, s[0:3], 0 offset:4
  s_waitcnt vmcnt(0)
  v_cvt_flr_i32_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dword v2, off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_cvt_rpi_i32_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dword v2, off, s[0:3], 0 offset:12
  s_waitcnt vmcnt(0)
  v_cvt_rpi_i32_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dword v2, off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_cvt_i32_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  s_endpgm
expect:
  out:
    u32: [
      0x7fffffff,  # positive
      0x80000000,  # negative
      0x7fffffff,  # positive
      0x80000000,  # negative
      0,           # truncated
    ]
