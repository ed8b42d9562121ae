about: One wave ends at once, and the other goes on through six barriers.
workgroup: [64, 1, 1]
memory:
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_readfirstlane_b32 s10, v0
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc1 end
  again:
  s_barrier
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, 38
  s_cbranch_scc1 again
  v_mov_b32 v1, s10
  buffer_store_dword v1, off, s[0:3], 0
  end:
  s_endpgm
expect:
  out: {u32: [38]}
