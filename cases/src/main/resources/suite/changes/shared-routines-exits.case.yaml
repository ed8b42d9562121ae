about: >
  A long chain of float arithmetic, after which one workgroup ends where a branch is taken, one where it is
  not, and the last goes on into a loop.
workgroup: [1, 1, 1]
groups: [3, 1, 1]
memory:
  out: {size: 24}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 3, s4
  v_mov_b32 v3, 0
  v_mov_b32 v4, 1.0
  .rept 80
  v_fma_f32 v3, v3, v4, 2.0
  .endr
  buffer_store_dword v3, v1, s[0:3], 0 offen
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 taken
  s_cmp_eq_u32 s4, 1
  s_cbranch_scc0 on
  s_endpgm
  taken:
  s_endpgm
  on:
  s_mov_b32 s10, 0
  again:
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:4
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, 2
  s_cbranch_scc1 again
  s_endpgm
expect:
  out: {f32: [160, 0, 160, 0, 160, 1]}
