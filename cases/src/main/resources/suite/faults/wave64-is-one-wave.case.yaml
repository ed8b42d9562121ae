format: 1
about: Counts, masks, lane reads and branches span the whole wave.
wave: 64
memory:
  out: {size: 1792, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mbcnt_lo_u32_b32 v2, -1, 5
  v_mbcnt_hi_u32_b32 v2, -1, v2
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_and_b32 v3, 1, v0
  v_cmp_eq_u32 s[10:11], 1, v3
  v_mbcnt_lo_u32_b32 v2, s10, 0
  v_mbcnt_hi_u32_b32 v2, s11, v2
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  s_bcnt1_i32_b64 s12, s[10:11]
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
  v_cmp_lt_u32 vcc, 54, v0
  s_ff1_i32_b64 s12, vcc
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
  v_mov_b32 v2, 0
  s_cbranch_vccz skip
  v_mov_b32 v2, 1
  skip:
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1024
  s_mov_b64 exec, vcc
  v_readfirstlane_b32 s12, v1
  s_mov_b64 exec, -1
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1280
  s_lshr_b64 s[12:13], vcc, 20
  v_cndmask_b32 v2, 3, 4, s[12:13]
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1536
  s_endpgm
expect:
  out:
    # v_mbcnt_hi_u32_b32 v2, -1, v2
    - {at: 0, u32: [{value: 5, count: 64, step: 1}]}
    # the odd lanes below each
    - {at: 256, u32: [{value: [0, 0], count: 64, step: 1}]}
    # the odd lanes
    - {at: 512, u32: [{value: 32, count: 64}]}
    # the first lane of a mask
    - {at: 768, u32: [{value: 55, count: 64}]}
    # the top lanes decide the branch for all
    - {at: 1024, u32: [{value: 1, count: 64}]}
    # v_readfirstlane_b32
    - {at: 1280, u32: [{value: 220, count: 64}]}
    # a mask shifted as data
    - {at: 1536, u32: [{value: 3, count: 35}, {value: 4, count: 9}, {value: 3, count: 20}]}
