format: 1
about: Each conditional branch, taken and not taken; a bit records each one that fell through.
workgroup: [1, 1, 1]
groups: [4, 1, 1]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, s4
  s_mov_b32 s10, 0
  s_and_b32 vcc_lo, s4, 1
  s_mov_b32 vcc_hi, -1
  s_and_b32 exec_lo, s4, 2
  s_cmp_eq_u32 s4, 3
  s_cbranch_scc0 past_scc0
  s_bitset1_b32 s10, 0
  past_scc0:
  s_cbranch_scc1 past_scc1
  s_bitset1_b32 s10, 1
  past_scc1:
  s_cbranch_vccz past_vccz
  s_bitset1_b32 s10, 2
  past_vccz:
  s_cbranch_vccnz past_vccnz
  s_bitset1_b32 s10, 3
  past_vccnz:
  s_cbranch_execz past_execz
  s_bitset1_b32 s10, 4
  past_execz:
  s_cbranch_execnz past_execnz
  s_bitset1_b32 s10, 5
  past_execnz:
  s_mov_b32 exec_lo, 1
  s_branch store
  s_endpgm
  store:
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # by workgroup
    - {at: 0, u32: [42, 38, 26, 21]}
