format: 1
about: Counts, masks, lane reads and branches span the whole wave.
memory:
  out: {size: 896, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mbcnt_lo_u32_b32 v2, -1, 5
  v_mbcnt_hi_u32_b32 v2, -1, v2
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_and_b32 v3, 1, v0
  v_cmp_eq_u32 s10, 1, v3
  v_mbcnt_lo_u32_b32 v2, s10, 0
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  s_bcnt1_i32_b32 s12, s10
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  v_cmp_lt_u32 vcc_lo, 22, v0
  s_ff1_i32_b32 s12, vcc_lo
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
  v_mov_b32 v2, 0
  s_cbranch_vccz skip
  v_mov_b32 v2, 1
  skip:
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
  s_mov_b32 exec_lo, vcc_lo
  v_readfirstlane_b32 s12, v1
  s_mov_b32 exec_lo, -1
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:640
  s_lshr_b32 s12, vcc_lo, 20
  v_cndmask_b32 v2, 3, 4, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
  s_endpgm
expect:
  out:
    # v_mbcnt_hi_u32_b32 v2, -1, v2
    - {at: 0, u32: [{value: 5, count: 32, step: 1}]}
    # the odd lanes below each
    - {at: 128, u32: [{value: [0, 0], count: 32, step: 1}]}
    # the odd lanes
    - {at: 256, u32: [{value: 16, count: 32}]}
    # the first lane of a mask
    - {at: 384, u32: [{value: 23, count: 32}]}
    # the top lanes decide the branch for all
    - {at: 512, u32: [{value: 1, count: 32}]}
    # v_readfirstlane_b32
    - {at: 640, u32: [{value: 92, count: 32}]}
    # a mask shifted as data
    - {at: 768, u32: [3, 3, 3, {value: 4, count: 9}, {value: 3, count: 20}]}
