about: Branches that no wave takes lead to the very end of the code, and to before its start.
workgroup: [1, 1, 1]
memory:
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_cmp_eq_u32 s4, 1
  s_cbranch_scc1 -3
  s_cbranch_scc1 end
  s_cbranch_scc0 next
  next:
  v_mov_b32 v1, 7
  buffer_store_dword v1, off, s[0:3], 0
  s_endpgm
  end:
expect:
  out: {u32: [7]}
