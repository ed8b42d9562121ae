format: 1
about: A cycle of three blocks that can be entered at any of them.
workgroup: [8, 1, 1]
groups: [3, 1, 1]
memory:
  out: {size: 96, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshl_add_u32 v1, s4, 3, v0
  v_lshlrev_b32 v1, 2, v1
  v_mov_b32 v2, v0
  s_add_u32 s10, s4, 3
  s_cmp_eq_u32 s4, 1
  s_cbranch_scc1 add
  s_cmp_eq_u32 s4, 2
  s_cbranch_scc1 flip
  triple:
  v_mul_lo_u32 v2, v2, 3
  s_bitcmp1_b32 s10, 0
  s_cbranch_scc0 flip
  add:
  v_add_nc_u32 v2, 7, v2
  s_sub_u32 s10, s10, 1
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc1 store
  flip:
  v_xor_b32 v2, s10, v2
  s_sub_u32 s10, s10, 1
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc1 store
  s_bitcmp1_b32 s10, 1
  s_cbranch_scc1 triple
  s_branch add
  store:
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # by workgroup and lane
    - at: 0
      u32: [
        12, 15, 22, 25, 24, 27, 34, 37, 21, 42, 35, 32, 33, 54, 47, 44, 54, 33, 44, 47, 42, 21, 32,
        35]
