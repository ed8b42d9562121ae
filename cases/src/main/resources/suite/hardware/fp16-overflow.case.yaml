format: 1
about: >
  Under FP16_OVFL a half that overflows is the largest finite one, but an infinite source still
  gives infinity.
float-mode: {fp16-overflow: true}
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x7800, 0xc400,
      0x7c00, 0x3c00,
      0x7bff7bff, 0x4c004800,
      0x49000000,
      0xfff8,
      0x8000,
      0x4d00,
      0x7c00,
      0x3c00, 0, 0x4000,
      0x7c00, 0x400, 0x7800,
      0x7e000000,
      0,
      0x7800, 0xc400]
  out: {size: 52, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_mul_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_add_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_pk_add_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dword v2, off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_cvt_f16_f32 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dword v2, off, s[0:3], 0 offset:28
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_cvt_f16_u16 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dword v2, off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_rcp_f16 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dword v2, off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_exp_f16 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dword v2, off, s[0:3], 0 offset:40
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_exp_f16 v10, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:44
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_div_fixup_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:32
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:56
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_div_fixup_f16 v10, v2, v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:36
  buffer_load_dword v2, off, s[0:3], 0 offset:68
  s_waitcnt vmcnt(0)
  v_mul_f32 v10, v2, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:40
  buffer_load_dword v2, off, s[0:3], 0 offset:72
  s_waitcnt vmcnt(0)
  s_getreg_b32 s20, hwreg(HW_REG_MODE, 23, 1)
  v_add_nc_u32 v10, s20, v2
  buffer_store_dword v10, off, s[4:7], 0 offset:44
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:76
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 0
  v_mul_f16 v10, v2, v3
  buffer_store_dword v10, off, s[4:7], 0 offset:48
  s_endpgm
expect:
  out:
    u32: [
      0xfbff,      # -2^17
      0x7c00,      # an infinite source
      0x7bff7bff,  # one half rounds up to 2^16
      0x7bff,      # 2^19
      0x7bff,      # 65528
      0xfbff,      # -0 is finite
      0x7bff,      # 2^20
      0x7c00,      # an infinite source
      0x7c00,      # a division by zero
      0x7bff,      # a quotient that overflowed
      0x7f800000,  # f32 is not affected
      1,           # the bit reads back
      0xfc00,      # switched off
    ]
