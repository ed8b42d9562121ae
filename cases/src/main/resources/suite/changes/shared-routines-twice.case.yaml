about: >
  Two long chains of float arithmetic with a barrier between them, the second in a loop. Two workgroups end
  before the barrier, and a float atomic comes last.
workgroup: [4, 1, 1]
groups: [3, 1, 1]
memory:
  out: {size: 48}
user-data: [{buffer: out}]
code: |
  v_lshl_add_u32 v1, s4, 2, v0
  v_lshlrev_b32 v1, 2, v1
  v_cvt_f32_u32 v3, v0
  v_mov_b32 v4, 1.0
  .rept 40
  v_fma_f32 v3, v3, v4, 2.0
  .endr
  s_cmp_eq_u32 s4, 1
  s_cbranch_scc1 end
  s_cmp_eq_u32 s4, 2
  s_cbranch_scc0 on
  s_endpgm
  on:
  s_barrier
  s_mov_b32 s10, 0
  again:
  .rept 40
  v_fma_f32 v3, v3, v4, -0.5
  .endr
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, 3
  s_cbranch_scc1 again
  buffer_atomic_fmax v3, v1, s[0:3], 0 offen
  end:
  s_endpgm
expect:
  out: {f32: [20, 21, 22, 23, {value: 0, count: 8}]}
