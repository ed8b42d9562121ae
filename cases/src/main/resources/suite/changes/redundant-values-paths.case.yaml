about: A value is computed again in a block that some path reaches without having computed it.
workgroup: [1, 1, 1]
groups: [4, 1, 1]
memory:
  out: {size: 48, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: v_lshlrev_b32_e64 v8, 2, s4
parts:
  s_cbranch_scc1 into the side of a loop:
    code: |
      v_mov_b32 v4, 0
      s_mov_b32 s10, 0
      s_cmp_eq_u32 s4, 0
      s_cbranch_scc1 side
      v_mbcnt_lo_u32_b32 v2, -1, 3
      v_add_nc_u32 v4, v2, v4
      loop:
      v_mbcnt_lo_u32_b32 v2, -1, 3
      v_add_nc_u32 v4, v2, v4
      side:
      s_add_u32 s10, s10, 1
      s_cmp_lt_u32 s10, 2
      s_cbranch_scc1 loop
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:0
    expect: {out: {u32: [3, 9, 9, 9]}}
  s_cbranch_scc0 past a branch into the side of a loop:
    code: |
      v_mov_b32 v4, 0
      s_mov_b32 s10, 0
      s_cmp_eq_u32 s4, 0
      s_cbranch_scc0 first
      s_branch side
      first:
      v_mbcnt_lo_u32_b32 v2, -1, 5
      v_add_nc_u32 v4, v2, v4
      loop:
      v_mbcnt_lo_u32_b32 v2, -1, 5
      v_add_nc_u32 v4, v2, v4
      side:
      s_add_u32 s10, s10, 1
      s_cmp_lt_u32 s10, 2
      s_cbranch_scc1 loop
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [5, 15, 15, 15]}}
  s_cbranch_scc1 in two arms that fork again:
    code: |
      v_mov_b32 v4, 0
      s_bitcmp1_b32 s4, 1
      s_cbranch_scc1 right
      s_bitcmp1_b32 s4, 0
      s_cbranch_scc1 left_join
      v_mbcnt_lo_u32_b32 v2, -1, 7
      v_add_nc_u32 v4, v2, v4
      left_join:
      v_mbcnt_lo_u32_b32 v2, -1, 7
      v_add_nc_u32 v4, v2, v4
      s_branch join
      right:
      s_bitcmp1_b32 s4, 0
      s_cbranch_scc0 right_join
      v_mbcnt_lo_u32_b32 v2, -1, 7
      v_add_nc_u32 v4, v2, v4
      right_join:
      v_mbcnt_lo_u32_b32 v2, -1, 7
      v_add_nc_u32 v4, v2, v4
      join:
      v_mbcnt_lo_u32_b32 v2, -1, 7
      v_add_nc_u32 v4, v2, v4
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [21, 14, 14, 21]}}
