format: 1
about: >
  What a wave reads from registers that nothing wrote is open, but a change must not alter it
  unnoticed.
workgroup: [1, 1, 1]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_mov_b32 v2, 7
  v_mov_b32 v3, s40
  s_getreg_b32 s8, hwreg(HW_REG_STATUS)
  v_mov_b32 v4, s8
  buffer_store_dwordx4 v[2:5], off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [7]}
