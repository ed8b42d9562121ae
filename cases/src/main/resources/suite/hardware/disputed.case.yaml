format: 1
about: >
  Each of these results has two permitted values, because the sources conflict. A third value is
  wrong.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x7fc00abc, 0xffc00def,
      0x10002, 0x30004,
      0x3effffff,
      0x7fc00abc, 0x40000000]
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_min_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_pk_add_u16 v10, v2, v3 neg_lo:[1,0]
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dword v2, off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_cvt_rpi_i32_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:20
  s_waitcnt vmcnt(0)
  v_min_f32 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  s_endpgm
expect:
  out:
    u32: [
      any,         # either NaN
      any,         # 0x40006, or with bit 15 flipped
      any,         # 0, or 1 if the sum is rounded
      0x40000000,  # one NaN is no dispute
    ]
