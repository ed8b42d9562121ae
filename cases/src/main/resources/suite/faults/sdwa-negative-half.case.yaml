format: 1
about: SDWA extends a negative 16-bit result with zeros.
workgroup: [1, 1, 1]
memory:
  data: {table: [{f16: [0.0, -2.0]}, 0xdeadbeef]}
user-data: [{buffer: data}]
code: |
  buffer_load_dword v1, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  v_cvt_i16_f16_sdwa v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
  buffer_store_dword v2, off, s[0:3], 0 offset:4
  s_endpgm
expect:
  data: {at: 4, u32: [0xfffe]}
