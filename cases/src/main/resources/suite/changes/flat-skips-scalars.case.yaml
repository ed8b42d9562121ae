about: A block that is skipped for an empty EXEC overwrites a copy of EXEC, so running it all the same would show.
workgroup: [2, 1, 1]
groups: [2, 1, 1]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mul_i32 s5, s4, 3
  v_lshlrev_b32_e64 v1, 2, s4
parts:
  s_cbranch_execz around a move of 1:
    code: |
      s_mov_b32 exec_lo, s5
      s_mov_b32 s10, exec_lo
      s_cbranch_execz join
      s_mov_b32 s10, 1
      join:
      s_mov_b32 exec_lo, 3
      v_mov_b32 v2, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:0
    expect: {out: {at: 0, i32: [0, 1]}}
  s_cbranch_execz around a move of -1:
    code: |
      s_mov_b32 exec_lo, s5
      s_mov_b32 s10, exec_lo
      s_cbranch_execz join
      s_mov_b32 s10, -1
      join:
      s_mov_b32 exec_lo, 3
      v_mov_b32 v2, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
    expect: {out: {at: 8, i32: [0, -1]}}
