about: A workgroup has one lane more than a wave, and the last workgroup one less. Each counts its lanes.
workgroup: [33, 1, 1]
last-workgroup: [31, 1, 1]
groups: [2, 1, 1]
memory:
  out: {size: 8}
user-data: [{buffer: out}]
code: |
  s_lshl_b32 s4, s4, 2
  v_mov_b32 v1, 1
  buffer_atomic_add v1, off, s[0:3], s4
  s_endpgm
expect:
  out: {u32: [33, 31]}
