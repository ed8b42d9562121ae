format: 1
about: >
  An inline constant takes the width of its operand. Each workgroup has its own operands, from s12
  up.
workgroup: [1, 1, 1]
groups: [7, 1, 1]
memory:
  in:
    u32: [
      0, 0x3ff00000,
      0x3f800000, 0,
      0xffffffff, 0xffffffff,
      0xffffffff, 0,
      0xfffffff0, 0xffffffff,
      0x3c00, 0,
      0x6dc9c882, 0x3fc45f30]
  out: {size: 168, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in}]
code: |
  v_lshlrev_b32 v1, 2, s8
  s_lshl_b32 s8, s8, 3
  s_buffer_load_dwordx2 s[12:13], s[4:7], s8
  s_waitcnt lgkmcnt(0)
parts:
  s_cmp_eq_u64 s[12:13], 1.0:
    code: |
      s_cmp_eq_u64 s[12:13], 1.0
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen
    expect: {out: {at: 0, u32: [1, {value: 0, count: 6}]}}
  s_cmp_eq_u32 s12, 1.0:
    code: |
      s_cmp_eq_u32 s12, 1.0
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:28
    expect: {out: {at: 28, u32: [0, 1, {value: 0, count: 5}]}}
  s_cmp_eq_u64 s[12:13], -1:
    code: |
      s_cmp_eq_u64 s[12:13], -1
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:56
    expect: {out: {at: 56, u32: [0, 0, 1, 0, 0, 0, 0]}}
  s_cmp_lg_u64 s[12:13], -16:
    code: |
      s_cmp_lg_u64 s[12:13], -16
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:84
    expect: {out: {at: 84, u32: [1, 1, 1, 1, 0, 1, 1]}}
  s_xor_b64 s[16:17], s[12:13], 0.15915494309189532:
    code: |
      s_xor_b64 s[16:17], s[12:13], 0.15915494309189532
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:112
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:140
    expect:
      out:
        - {at: 112, u32: [0x6dc9c882, 0x5249c882, 0x9236377d, 0x9236377d, 0x92363772, 0x6dc9f482, 0]}
        # its SCC
        - {at: 140, u32: [{value: 1, count: 6}, 0]}
