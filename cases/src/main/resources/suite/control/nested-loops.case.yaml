format: 1
about: Nested loops with a continue, a break and an exit from both at once.
workgroup: [1, 1, 1]
groups: [6, 1, 1]
memory:
  out: {size: 24, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, s4
  s_mov_b32 s10, 0
  s_mov_b32 s11, 0
  s_add_u32 s14, s4, 2
  outer:
  s_add_u32 s11, s11, 1
  s_mov_b32 s12, 0
  inner:
  s_add_u32 s12, s12, 1
  s_cmp_gt_u32 s12, s11
  s_cbranch_scc1 next
  s_cmp_eq_u32 s12, 2
  s_cbranch_scc1 inner
  s_mul_i32 s13, s11, s12
  s_add_u32 s10, s10, s13
  s_cmp_gt_u32 s10, 90
  s_cbranch_scc1 overflow
  s_cmp_lg_u32 s12, 4
  s_cbranch_scc1 inner
  next:
  s_cmp_lt_u32 s11, s14
  s_cbranch_scc1 outer
  s_branch store
  overflow:
  s_addk_i32 s10, 1000
  store:
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # by workgroup
    - {at: 0, u32: [3, 15, 47, 87, 1093, 1093]}
