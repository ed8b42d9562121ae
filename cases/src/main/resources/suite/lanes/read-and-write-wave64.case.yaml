format: 1
about: Single lanes are read and written by number, modulo the wave size and whatever EXEC holds.
wave: 64
memory:
  out: {size: 1024, fill: 0xdeadbeef}
user-data: [{buffer: out}, 125]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  v_readlane_b32 s10, v3, 17
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_mov_b64 exec, 0
  v_readlane_b32 s10, v3, s4
  v_readfirstlane_b32 s11, v3
  v_writelane_b32 v3, 9, s4
  v_writelane_b32 v3, s10, 1
  s_mov_b64 exec, -1
  v_mov_b32 v2, s11
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:512
  s_mov_b32 s10, 0
  s_mov_b32 s11, 0
  sum:
  v_readlane_b32 s12, v0, s10
  s_add_u32 s11, s11, s12
  s_mov_b32 m0, s10
  v_writelane_b32 v2, s11, m0
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, 64
  s_cbranch_scc1 sum
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
  s_endpgm
expect:
  out:
    # lane 17
    - {at: 0, u32: [{value: 117, count: 64}]}
    # with no lane active, the first is lane 0
    - {at: 256, u32: [{value: 100, count: 64}]}
    # two lanes written
    - {at: 512, u32: [100, 161, {value: 102, count: 59, step: 1}, 9, 162, 163]}
    # a prefix sum, lane by lane
    - at: 768
      u32: [
        0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171, 190, 210, 231,
        253, 276, 300, 325, 351, 378, 406, 435, 465, 496, 528, 561, 595, 630, 666, 703, 741, 780,
        820, 861, 903, 946, 990, 1035, 1081, 1128, 1176, 1225, 1275, 1326, 1378, 1431, 1485, 1540,
        1596, 1653, 1711, 1770, 1830, 1891, 1953, 2016]
