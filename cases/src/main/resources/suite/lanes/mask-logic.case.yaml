format: 1
about: >
  Scalar logic on two compares' masks acts on each lane's own pair of bits.
workgroup: [4, 1, 1]
memory:
  out: {size: 192, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_and_b32 v3, 1, v0
  v_cmp_ne_u32 s8, 0, v3
  v_cmp_lt_u32 s9, 1, v0
parts:
  s_and_b32 s10, s8, s9:
    code: |
      s_and_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen
    expect: {out: {at: 0, u32: [0, 0, 0, 1]}}
  s_or_b32 s10, s8, s9:
    code: |
      s_or_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [0, 1, 1, 1]}}
  s_xor_b32 s10, s8, s9:
    code: |
      s_xor_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [0, 1, 1, 0]}}
  s_andn2_b32 s10, s8, s9:
    code: |
      s_andn2_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:48
    expect: {out: {at: 48, u32: [0, 1, 0, 0]}}
  s_orn2_b32 s10, s8, s9:
    code: |
      s_orn2_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
    expect: {out: {at: 64, u32: [1, 1, 0, 1]}}
  s_nand_b32 s10, s8, s9:
    code: |
      s_nand_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:80
    expect: {out: {at: 80, u32: [1, 1, 1, 0]}}
  s_and_b32 with a mask that is constantly true:
    code: |
      v_cmp_lt_u32 s11, 1, 2
      s_and_b32 s10, s8, s11
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
    expect: {out: {at: 96, u32: [0, 1, 0, 1]}}
  s_and_b32 with a mask that is constantly false:
    code: |
      v_cmp_gt_u32 s11, 1, 2
      s_and_b32 s10, s8, s11
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:112
    expect: {out: {at: 112, u32: [0, 0, 0, 0]}}
  s_or_b32 with a mask that is constantly true:
    code: |
      v_cmp_lt_u32 s11, 1, 2
      s_or_b32 s10, s8, s11
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
    expect: {out: {at: 128, u32: [1, 1, 1, 1]}}
  s_or_b32 with a mask that is constantly false:
    code: |
      v_cmp_gt_u32 s11, 1, 2
      s_or_b32 s10, s8, s11
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:144
    expect: {out: {at: 144, u32: [0, 1, 0, 1]}}
  s_cselect_b32 between masks:
    code: |
      s_cmp_eq_u32 s2, 0
      s_cselect_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:160
    expect: {out: {at: 160, u32: [0, 0, 1, 1]}}
  s_cselect_b32 between masks (2):
    code: |
      s_cmp_lg_u32 s2, 0
      s_cselect_b32 s10, s8, s9
      v_cndmask_b32 v2, 0, 1, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:176
    expect: {out: {at: 176, u32: [0, 1, 0, 1]}}
