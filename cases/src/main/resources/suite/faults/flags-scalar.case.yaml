format: 1
about: >
  Scalar arithmetic writes SCC, whether to 1 or to 0. Each workgroup has its own operands, from s12
  up.
workgroup: [1, 1, 1]
groups: [6, 1, 1]
memory:
  in:
    u32: [
      0xffffffff, 1,
      0x7fffffff, 1,
      0x80000000, 1,
      0, 0xffffffff,
      5, 3,
      0xffffffff, 0]
  out: {size: 768, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in}]
code: |
  v_lshlrev_b32 v1, 2, s8
  s_lshl_b32 s8, s8, 3
  s_buffer_load_dwordx2 s[12:13], s[4:7], s8
  s_waitcnt lgkmcnt(0)
parts:
  s_addc_u32 s16, s12, s13 with SCC clear:
    code: |
      s_cmp_eq_u32 0, 1
      s_addc_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:24
    expect:
      out:
        - {at: 0, u32: [0, 0x80000000, 0x80000001, 0xffffffff, 8, 0xffffffff]}
        # its SCC
        - {at: 24, u32: [1, {value: 0, count: 5}]}
  s_addc_u32 s16, s12, s13 with SCC set:
    code: |
      s_cmp_eq_u32 0, 0
      s_addc_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:48
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:72
    expect:
      out:
        - {at: 48, u32: [1, 0x80000001, 0x80000002, 0, 9, 0]}
        # its SCC
        - {at: 72, u32: [1, 0, 0, 1, 0, 1]}
  s_add_u32 s16, s12, s13:
    code: |
      s_add_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:120
    expect:
      out:
        - {at: 96, u32: [0, 0x80000000, 0x80000001, 0xffffffff, 8, 0xffffffff]}
        # its SCC
        - {at: 120, u32: [1, {value: 0, count: 5}]}
  s_sub_u32 s16, s12, s13:
    code: |
      s_sub_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:144
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:168
    expect:
      out:
        - {at: 144, u32: [0xfffffffe, 0x7ffffffe, 0x7fffffff, 1, 2, 0xffffffff]}
        # its SCC
        - {at: 168, u32: [0, 0, 0, 1, 0, 0]}
  s_subb_u32 s16, s12, s13 with SCC set:
    code: |
      s_cmp_eq_u32 0, 0
      s_subb_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:192
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:216
    expect:
      out:
        - {at: 192, u32: [0xfffffffd, 0x7ffffffd, 0x7ffffffe, 0, 1, 0xfffffffe]}
        # its SCC
        - {at: 216, u32: [0, 0, 0, 1, 0, 0]}
  s_add_i32 s16, s12, s13:
    code: |
      s_add_i32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:240
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:264
    expect:
      out:
        - {at: 240, u32: [0, 0x80000000, 0x80000001, 0xffffffff, 8, 0xffffffff]}
        # its SCC
        - {at: 264, u32: [0, 1, 0, 0, 0, 0]}
  s_sub_i32 s16, s12, s13:
    code: |
      s_sub_i32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:288
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:312
    expect:
      out:
        - {at: 288, u32: [0xfffffffe, 0x7ffffffe, 0x7fffffff, 1, 2, 0xffffffff]}
        # its SCC
        - {at: 312, u32: [0, 0, 1, 0, 0, 0]}
  s_addk_i32 s16, 1:
    code: |
      s_mov_b32 s16, s12
      s_addk_i32 s16, 1
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:336
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:360
    expect:
      out:
        - {at: 336, u32: [0, 0x80000000, 0x80000001, 1, 6, 0]}
        # its SCC
        - {at: 360, u32: [0, 1, 0, 0, 0, 0]}
  s_addk_i32 s16, 0xffff:
    code: |
      s_mov_b32 s16, s12
      s_addk_i32 s16, 0xffff
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:408
    expect:
      out:
        - {at: 384, u32: [0xfffffffe, 0x7ffffffe, 0x7fffffff, 0xffffffff, 4, 0xfffffffe]}
        # its SCC
        - {at: 408, u32: [0, 0, 1, 0, 0, 0]}
  s_lshl2_add_u32 s16, s12, s13:
    code: |
      s_lshl2_add_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:432
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:456
    expect:
      out:
        - {at: 432, u32: [0xfffffffd, 0xfffffffd, 1, 0xffffffff, 23, 0xfffffffc]}
        # its SCC
        - {at: 456, u32: [1, 1, 1, 0, 0, 1]}
  s_and_b32 s16, s12, s13:
    code: |
      s_and_b32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:480
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:504
    expect:
      out:
        - {at: 480, u32: [1, 1, 0, 0, 1, 0]}
        # its SCC
        - {at: 504, u32: [1, 1, 0, 0, 1, 0]}
  s_lshl_b32 s16, s12, s13:
    code: |
      s_lshl_b32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:528
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:552
    expect:
      out:
        - {at: 528, u32: [0xfffffffe, 0xfffffffe, 0, 0, 40, 0xffffffff]}
        # its SCC
        - {at: 552, u32: [1, 1, 0, 0, 1, 1]}
  s_not_b32 s16, s12:
    code: |
      s_not_b32 s16, s12
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:576
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:600
    expect:
      out:
        - {at: 576, u32: [0, 0x80000000, 0x7fffffff, 0xffffffff, 0xfffffffa, 0]}
        # its SCC
        - {at: 600, u32: [0, 1, 1, 1, 1, 0]}
  s_abs_i32 s16, s12:
    code: |
      s_abs_i32 s16, s12
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:624
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:648
    expect:
      out:
        - {at: 624, u32: [1, 0x7fffffff, 0x80000000, 0, 5, 1]}
        # its SCC
        - {at: 648, u32: [1, 1, 1, 0, 1, 1]}
  s_min_u32 s16, s12, s13:
    code: |
      s_min_u32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:672
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:696
    expect:
      out:
        - {at: 672, u32: [1, 1, 1, 0, 3, 0]}
        # its SCC
        - {at: 696, u32: [0, 0, 0, 1, 0, 0]}
  s_mul_i32 s16, s12, s13 with SCC set:
    code: |
      s_cmp_eq_u32 0, 0
      s_mul_i32 s16, s12, s13
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:720
      s_cselect_b32 s30, 1, 0
      v_mov_b32 v2, s30
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:744
    expect:
      out:
        - {at: 720, u32: [0xffffffff, 0x7fffffff, 0x80000000, 0, 15, 0]}
        # its SCC
        - {at: 744, u32: [{value: 1, count: 6}]}
