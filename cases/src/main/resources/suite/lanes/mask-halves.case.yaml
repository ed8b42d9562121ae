about: A wave64 mask is put together from the halves of two compares, of which each holds in other lanes.
wave: 64
workgroup: [64, 1, 1]
memory:
  out: {size: 1024, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_cmp_gt_u32 s[10:11], 8, v0
  v_cmp_le_u32 s[12:13], 48, v0
parts:
  v_cndmask_b32 by halves that have changed places:
    code: |
      s_mov_b32 vcc_lo, s11
      s_mov_b32 vcc_hi, s10
      v_cndmask_b32 v2, 0, 1, vcc
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:0
    expect:
      out: {at: 0, u32: [{value: 0, count: 32}, {value: 1, count: 8}, {value: 0, count: 24}]}
  v_cndmask_b32 by the low half twice:
    code: |
      s_mov_b32 vcc_lo, s10
      s_mov_b32 vcc_hi, s10
      v_cndmask_b32 v2, 0, 1, vcc
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
    expect:
      out: {at: 256, u32: [{value: 1, count: 8}, {value: 0, count: 24}, {value: 1, count: 8}, {value: 0, count: 24}]}
  v_cndmask_b32 by the high half twice:
    code: |
      s_mov_b32 vcc_lo, s13
      s_mov_b32 vcc_hi, s13
      v_cndmask_b32 v2, 0, 1, vcc
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
    expect:
      out: {at: 512, u32: [{value: 0, count: 16}, {value: 1, count: 16}, {value: 0, count: 16}, {value: 1, count: 16}]}
  v_cndmask_b32 by a half of each:
    code: |
      s_mov_b32 vcc_lo, s10
      s_mov_b32 vcc_hi, s13
      v_cndmask_b32 v2, 0, 1, vcc
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
    expect:
      out: {at: 768, u32: [{value: 1, count: 8}, {value: 0, count: 24}, {value: 0, count: 16}, {value: 1, count: 16}]}
