format: 1
about: >
  IEEE mode alone decides whether these opcodes quiet a signalling NaN. v_div_scale never does.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x3f800000, 0x7f800abc,
      0x7f800abc,
      0x7c21, 0x3f800000,
      0x7c21,
      0x3f800000, 0x7f800abc,
      0x7f800abc,
      0x7c21, 0x3c00,
      0x40000000, 0x7f800abc, 0x3f800000,
      0x7f800abc, 0x3f800000]
  out: {size: 36, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_div_fixup_f32 v10, v2, v3, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dword v2, off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_cvt_f64_f32 v[9:10], v2
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:12
  s_waitcnt vmcnt(0)
  v_fma_mix_f32 v10, v2, v3, v3 op_sel_hi:[1,0,0]
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dword v2, off, s[0:3], 0 offset:20
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_pack_b32_f16 v10, v2, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 1
  v_div_fixup_f32 v10, v2, v3, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dword v2, off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_cvt_f64_f32 v[9:10], v2
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_pack_b32_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:44
  s_waitcnt vmcnt(0)
  v_cubetc_f32 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:56
  s_waitcnt vmcnt(0)
  v_div_scale_f32 v10, vcc_lo, v2, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:32
  s_endpgm
expect:
  out:
    u32: [
      0x7f800abc,  # IEEE is off
      0x7ff00157,  # the high dword
      0x7f842000,  # a widened half
      0x7c217c21,  # both halves
      0x7fc00abc,  # IEEE is on from here
      0x7ff80157,  # the high dword
      0x3c007e21,  # the low half
      0xffc00abc,  # -y on the face +x
      0x7f800abc,  # still signalling
    ]
