format: 1
about: The bits just past infinity are a NaN, to every kind of float instruction.
float-mode: {ieee: true, denorm32: keep}
workgroup: [1, 1, 1]
memory:
  in: {u32: [0x7f800001, 0xff800001]}
  out: {size: 40, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[1:2], off, s[0:3], 0
  s_waitcnt vmcnt(0)
  v_cvt_u32_f32 v4, v1
  v_cvt_pknorm_u16_f32 v5, v1, 1.0
  v_add_f32 v6, -1.0, v2
  v_fma_f32 v7, v1, 1.0, 1.0
  buffer_store_dwordx4 v[4:7], off, s[4:7], 0
  v_cmp_o_f32 s8, v1, 1.0
  v_cmp_gt_f32 s9, v1, 1.0
  v_cmp_eq_f32 s10, v1, v1
  v_mov_b32 v4, s8
  v_mov_b32 v5, s9
  v_mov_b32 v6, s10
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 0
  v_max_f32 v7, v1, v1 clamp
  buffer_store_dwordx4 v[4:7], off, s[4:7], 0 offset:16
  tbuffer_store_format_x v2, off, s[4:7], 0 format:[BUF_FMT_10_11_11_FLOAT] offset:32
  v_add_f32 v4, -1.0, v2
  buffer_store_dword v4, off, s[4:7], 0 offset:36
  s_endpgm
expect:
  out:
    # to an integer; to a norm; a sum; an fma
    - {at: 0, u32: [0, 0xffff0000, 0xffc00001, 0x7fc00001]}
    # ordered; greater; equal; clamped, with IEEE off so that it is not quieted first
    - {at: 16, u32: [0, 0, 0, 0]}
    # as a float with no sign; a sum, with IEEE off
    - {at: 32, u32: [0x7e0, 0xff800001]}
