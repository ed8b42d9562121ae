format: 1
about: While one half of a subvector loop runs, its register holds the other half's EXEC.
wave: 64
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mov_b32 s8, 0
  s_mov_b32 s9, 0
  s_mov_b32 exec_lo, 3
  s_mov_b32 exec_hi, 12
  s_subvector_loop_begin s8, done
  body:
  s_lshl_b32 s9, s9, 8
  s_or_b32 s9, s9, s8
  s_subvector_loop_end s8, body
  done:
  s_mov_b64 s[10:11], exec
  s_mov_b64 exec, 1
  v_mov_b32 v2, s9
  v_mov_b32 v3, s8
  v_mov_b32 v4, s10
  v_mov_b32 v5, s11
  buffer_store_dwordx4 v[2:5], off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [0x0c03, 3, 3, 12]}
