format: 1
about: >
  The last workgroups along each axis are smaller. Their lanes are numbered within that size, and
  waves that would have no lane never start. Each workgroup sums its lanes, its waves and its ids.
wave: 32
workgroup: [12, 7, 1]
last-workgroup: [5, 3, 1]
groups: [2, 2, 1]
memory:
  out: {size: 64}
user-data: [{buffer: out}]
system-sgprs: [group-id-x, group-id-y, group-info]
code: |
  s_lshl1_add_u32 s4, s5, s4
  s_lshl_b32 s4, s4, 4
  v_mov_b32 v3, 1
  buffer_atomic_add v3, off, s[0:3], s4
  v_mad_u32_u24 v4, v1, 100, v0
  buffer_atomic_add v4, off, s[0:3], s4 offset:12
  s_barrier
  s_mov_b32 exec_lo, 1
  v_mov_b32 v3, 1
  buffer_atomic_add v3, off, s[0:3], s4 offset:4
  v_and_b32 v3, s6, 63
  buffer_atomic_umax v3, off, s[0:3], s4 offset:8
  s_endpgm
expect:
  out:
    - {at: 0, u32: [84, 3, 3, 25662]} # 12 by 7
    - {at: 16, u32: [35, 2, 2, 10570]} # 5 by 7
    - {at: 32, u32: [36, 2, 2, 3798]} # 12 by 3
    - {at: 48, u32: [15, 1, 1, 1530]} # 5 by 3
