format: 1
about: A trap that no wave reaches, as behind an assertion that holds, does not stop the program.
workgroup: [1, 1, 1]
memory:
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 holds
  s_trap 2
  holds:
  v_mov_b32 v1, 7
  buffer_store_dword v1, off, s[0:3], 0
  s_endpgm
expect:
  out: {u32: [7]}
