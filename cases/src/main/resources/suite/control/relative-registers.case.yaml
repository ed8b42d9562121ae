format: 1
about: M0 indexes vector and scalar registers, for reading and for writing.
workgroup: [2, 1, 1]
groups: [3, 1, 1]
memory:
  out: {size: 120, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshl_add_u32 v1, s4, 1, v0
  v_lshlrev_b32 v1, 2, v1
  v_add_nc_u32 v10, 10, v0
  v_mov_b32 v20, 0
  s_mov_b32 s20, 5
  v_add_nc_u32 v11, 20, v0
  v_mov_b32 v21, 0
  s_mov_b32 s21, 6
  v_add_nc_u32 v12, 30, v0
  v_mov_b32 v22, 0
  s_mov_b32 s22, 7
  s_mov_b32 m0, s4
  v_movrels_b32 v2, v10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_movrelsd_b32 v20, v10
  buffer_store_dword v21, v1, s[0:3], 0 offen offset:24
  v_movreld_b32 v10, 9
  buffer_store_dword v12, v1, s[0:3], 0 offen offset:48
  s_movrels_b32 s10, s20
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:72
  s_movreld_b32 s20, 1
  v_mov_b32 v2, s20
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
  s_endpgm
expect:
  out:
    # v_movrels_b32 v2, v10
    - {at: 0, u32: [{value: [10, 11], count: 6, step: 10}]}
    # v_movrelsd_b32 v20, v10
    - {at: 24, u32: [0, 0, 20, 21, 0, 0]}
    # v_movreld_b32 v10, 9
    - {at: 48, u32: [30, 31, 30, 31, 9, 9]}
    # s_movrels_b32
    - {at: 72, u32: [{value: [5, 5], count: 6, step: 1}]}
    # s_movreld_b32
    - {at: 96, u32: [1, 1, 5, 5, 5, 5]}
