format: 1
about: >
  A write to MODE takes only its field's bits of the value, and the bits on both sides of FP16_OVFL
  ignore it.
workgroup: [1, 1, 1]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0xff7ffcf1
  s_getreg_b32 s10, hwreg(HW_REG_MODE)
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 28), 0xfff7ffc5
  s_getreg_b32 s11, hwreg(HW_REG_MODE)
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0xfffffffe
  s_getreg_b32 s12, hwreg(HW_REG_MODE)
  v_mov_b32 v1, s10
  v_mov_b32 v2, s11
  v_mov_b32 v3, s12
  buffer_store_dwordx3 v[1:3], off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [0xf1, 0x51, 0x59]}
