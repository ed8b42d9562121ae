format: 1
about: >
  Scalar shift counts and field bounds are masked too, but a width has seven bits. Each workgroup
  has its own operands, from s12 up.
workgroup: [1, 1, 1]
groups: [6, 1, 1]
memory:
  in:
    u32: [
      0xabcdef12, 0x100014,
      0xabcdef12, 0x200000,
      0xabcdef12, 0x400004,
      0xabcdef12, 32,
      0xabcdef12, 0x80021,
      0xabcdef12, 0x80003f]
  out: {size: 288, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in}]
code: |
  v_lshlrev_b32 v1, 2, s8
  s_lshl_b32 s8, s8, 3
  s_buffer_load_dwordx2 s[12:13], s[4:7], s8
  s_waitcnt lgkmcnt(0)
parts:
  s_bfe_u32 s16, s12, s13:
    code: |
      s_bfe_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:24
    expect:
      out:
        - {at: 0, u32: [2748, 0xabcdef12, 0xabcdef1, 0, 137, 0]}
        # its SCC
        - {at: 24, u32: [1, 1, 1, 0, 1, 0]}
  s_bfe_i32 s16, s12, s13:
    code: |
      s_bfe_i32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:48
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:72
    expect:
      out:
        - {at: 48, u32: [0xfffffabc, 0xabcdef12, 0xfabcdef1, 0, 0xffffff89, 0]}
        # its SCC
        - {at: 72, u32: [1, 1, 1, 0, 1, 0]}
  s_lshr_b32 s16, s12, s13:
    code: |
      s_lshr_b32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:120
    expect:
      out:
        - {at: 96, u32: [2748, 0xabcdef12, 0xabcdef1, 0xabcdef12, 0x55e6f789, 1]}
        # its SCC
        - {at: 120, u32: [{value: 1, count: 6}]}
  s_ashr_i32 s16, s12, s13:
    code: |
      s_ashr_i32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:144
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:168
    expect:
      out:
        - {at: 144, u32: [0xfffffabc, 0xabcdef12, 0xfabcdef1, 0xabcdef12, 0xd5e6f789, 0xffffffff]}
        # its SCC
        - {at: 168, u32: [{value: 1, count: 6}]}
  s_bfm_b32 s16, s13, 1:
    code: |
      s_bfm_b32 s16, s13, 1
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:192
    expect: {out: {at: 192, u32: [0x1ffffe, 0, 30, 0, 2, 0xfffffffe]}}
  s_lshr_b64 s[16:17], s[12:13], s13:
    code: |
      s_lshr_b64 s[16:17], s[12:13], s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:216
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:240
    expect:
      out:
        - {at: 216, u32: [0x14abc, 0xabcdef12, 0x4abcdef1, 32, 0x40010, 0]}
        # its SCC
        - {at: 240, u32: [{value: 1, count: 5}, 0]}
  s_bitcmp1_b32 s12, s13:
    code: |
      s_bitcmp1_b32 s12, s13
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:264
    expect: {out: {at: 264, u32: [0, 0, 1, 0, 1, 1]}}
