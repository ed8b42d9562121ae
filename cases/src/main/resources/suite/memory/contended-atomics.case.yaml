format: 1
about: All lanes of four workgroups update the same dwords, in ways whose order does not show.
workgroup: [40, 1, 1]
groups: [4, 1, 1]
memory:
  totals:
    u32: [0, 0, 0xffffffff, 0, 0xffffffff, 0, 0, 0]
user-data: [{buffer: totals}, {address: totals}]
code: |
  v_mad_u32_u24 v2, s6, 40, v0
  v_mov_b32 v1, 0
  v_lshlrev_b32 v3, v2, 1
  v_subrev_nc_u32 v4, 50, v2
  v_mov_b32 v5, 99
  buffer_atomic_add v2, off, s[0:3], 0
  buffer_atomic_or v3, off, s[0:3], 0 offset:4
  global_atomic_smin v1, v4, s[4:5] offset:8
  global_atomic_umax v1, v2, s[4:5] offset:12
  global_atomic_xor v1, v3, s[4:5] offset:16
  v_mov_b32 v6, s4
  v_mov_b32 v7, s5
  flat_atomic_sub v[6:7], v5 offset:20
  s_endpgm
expect:
  totals:
    u32: [0x31b0, 0xffffffff, 0xffffffce, 159, 0, 0xffffc220, 0, 0]
