about: A product before a loop is computed again inside it, but the loop has a second way in.
workgroup: [1, 1, 1]
groups: [2, 1, 1]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32_e64 v8, 2, s4
  v_add_nc_u32 v1, 3, v8
parts:
  v_mul_lo_u32 that a branch skips:
    code: |
      v_mov_b32 v4, 0
      s_mov_b32 s10, 0
      s_cmp_eq_u32 s4, 0
      s_cbranch_scc1 side
      v_mul_lo_u32 v4, v1, v1
      loop:
      v_mul_lo_u32 v2, v1, v1
      v_add_nc_u32 v4, v2, v4
      side:
      s_add_u32 s10, s10, 1
      s_cmp_lt_u32 s10, 2
      s_cbranch_scc1 loop
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:0
    expect: {out: {u32: [9, 147]}}
  v_mul_lo_u32 that a branch leads to:
    code: |
      v_mov_b32 v4, 0
      v_add_nc_u32 v3, 1, v8
      s_mov_b32 s10, 0
      s_cmp_eq_u32 s4, 0
      s_cbranch_scc0 first
      s_branch side
      first:
      v_mul_lo_u32 v4, v1, v3
      loop:
      v_mul_lo_u32 v2, v1, v3
      v_add_nc_u32 v4, v2, v4
      side:
      s_add_u32 s10, s10, 1
      s_cmp_lt_u32 s10, 2
      s_cbranch_scc1 loop
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:8
    expect: {out: {at: 8, u32: [3, 105]}}
