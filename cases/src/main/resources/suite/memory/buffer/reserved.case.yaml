format: 1
about: >
  A format number that names no format loads zeros and stores nothing, and the selects 2 and 3 give
  0. Each workgroup takes the last dword of its descriptor from a table.
workgroup: [1, 1, 1]
groups: [4, 1, 1]
memory:
  data: {u32: [11, 22, 33, 44]}
  # Formats 0, 78 and 127 with the selects xyz1; then four dwords with the selects 3, 2, x, 3.
  last: {u32: [0x300003ac, 0x3004e3ac, 0x3007f3ac, 0x3004b713]}
  out: {size: 64, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: data}, {address: last}]
code: |
  s_lshl_b32 s12, s10, 2
  s_load_dword s7, s[8:9], s12
  s_waitcnt lgkmcnt(0)
  buffer_load_format_xyzw v[4:7], off, s[4:7], 0
  s_waitcnt vmcnt(0)
  s_lshl_b32 s12, s10, 4
  buffer_store_dwordx4 v[4:7], off, s[0:3], s12
  s_cmp_eq_u32 s10, 3
  s_cbranch_scc1 done
  buffer_store_format_xyzw v[4:7], off, s[4:7], 0
  done:
  s_endpgm
expect:
  data: {u32: [11, 22, 33, 44]}
  out: {u32: [{value: 0, count: 12}, 0, 0, 11, 0]}
