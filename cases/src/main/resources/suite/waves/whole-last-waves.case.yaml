about: The last workgroups are smaller, but end at the end of a wave, or just after one. Each tells its waves.
workgroup: [33, 2, 1]
last-workgroup: [32, 1, 1]
groups: [2, 2, 1]
system-sgprs: [group-id-x, group-id-y, group-info]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_lshl1_add_u32 s4, s5, s4
  s_lshl_b32 s4, s4, 2
  v_and_b32 v3, s6, 63
  buffer_store_dword v3, off, s[0:3], s4
  s_endpgm
expect:
  out: {u32: [3, 2, 2, 1]}
