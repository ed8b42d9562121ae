format: 1
about: Single lanes are read and written by number, modulo the wave size and whatever EXEC holds.
memory:
  out: {size: 512, fill: 0xdeadbeef}
user-data: [{buffer: out}, 61]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  v_readlane_b32 s10, v3, 17
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_mov_b32 exec_lo, 0
  v_readlane_b32 s10, v3, s4
  v_readfirstlane_b32 s11, v3
  v_writelane_b32 v3, 9, s4
  v_writelane_b32 v3, s10, 1
  s_mov_b32 exec_lo, -1
  v_mov_b32 v2, s11
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:256
  s_mov_b32 s10, 0
  s_mov_b32 s11, 0
  sum:
  v_readlane_b32 s12, v0, s10
  s_add_u32 s11, s11, s12
  s_mov_b32 m0, s10
  v_writelane_b32 v2, s11, m0
  s_add_u32 s10, s10, 1
  s_cmp_lt_u32 s10, 32
  s_cbranch_scc1 sum
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
  s_endpgm
expect:
  out:
    # lane 17
    - {at: 0, u32: [{value: 117, count: 32}]}
    # with no lane active, the first is lane 0
    - {at: 128, u32: [{value: 100, count: 32}]}
    # two lanes written
    - {at: 256, u32: [100, 129, {value: 102, count: 27, step: 1}, 9, 130, 131]}
    # a prefix sum, lane by lane
    - at: 384
      u32: [
        0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171, 190, 210, 231,
        253, 276, 300, 325, 351, 378, 406, 435, 465, 496]
