format: 1
about: Each of two waves is told the count of waves, its own index, and whether it is the first.
workgroup: [33, 1, 1]
system-sgprs: [group-info]
memory:
  out: {size: 132, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, s4
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [{value: 0x80000002, count: 32}, 0x100042]}
