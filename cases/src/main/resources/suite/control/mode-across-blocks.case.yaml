about: A rounding mode that only s_setreg sets holds in the blocks after it, and only on its own path.
workgroup: [1, 1, 1]
groups: [2, 1, 1]
memory:
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_mov_b32 v1, 0x1000001
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 join
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1
  join:
  v_cvt_f32_u32 v1, v1
  s_lshl_b32 s4, s4, 2
  buffer_store_dword v1, off, s[0:3], s4
  s_endpgm
expect:
  out: {u32: [0x4b800000, 0x4b800001]}
