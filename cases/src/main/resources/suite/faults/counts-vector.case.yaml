format: 1
about: >
  Shift counts and field bounds are masked, and a field may pass bit 31. Each lane has its own
  operands, from v2 up.
workgroup: [10, 1, 1]
memory:
  in:
    u32: [
      0xabcdef12, 20, 16,
      0xabcdef12, 20, 32,
      0xabcdef12, 0, 32,
      0xabcdef12, 32, 8,
      0xabcdef12, 33, 31,
      0xabcdef12, 31, 1,
      0xabcdef12, 0xffffffff, 0xffffffff,
      0xabcdef12, 64, 0,
      0xabcdef12, 48, 12,
      0xabcdef12, 16, 4]
  out: {size: 560, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in, stride: 12}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx3 v[2:4], v0, s[4:7], 0 idxen
  s_waitcnt vmcnt(0)
parts:
  v_bfe_u32 v8, v2, v3, v4:
    code: |
      v_bfe_u32 v8, v2, v3, v4
      buffer_store_dword v8, v1, s[0:3], 0 offen
    expect: {out: {at: 0, u32: [2748, 0, 0, 18, 0x55e6f789, 1, 1, 0, 3021, 13]}}
  v_bfe_i32 v8, v2, v3, v4:
    code: |
      v_bfe_i32 v8, v2, v3, v4
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:40
    expect:
      out:
        - at: 40
          u32: [0xfffffabc, 0, 0, 18, 0xd5e6f789, 0xffffffff, 0xffffffff, 0, 0xfffffbcd, 0xfffffffd]
  v_bfm_b32 v8, v4, v3:
    code: |
      v_bfm_b32 v8, v4, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:80
    expect:
      out:
        - at: 80
          u32: [0xfff00000, 0, 0, 255, 0xfffffffe, 0x80000000, 0x80000000, 0, 0xfff0000, 0xf0000]
  v_lshlrev_b32 v8, v3, v2:
    code: |
      v_lshlrev_b32 v8, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:120
    expect:
      out:
        - at: 120
          u32: [
            0xf1200000, 0xf1200000, 0xabcdef12, 0xabcdef12, 0x579bde24, 0, 0, 0xabcdef12, 0xef120000,
            0xef120000]
  v_lshrrev_b32 v8, v3, v2:
    code: |
      v_lshrrev_b32 v8, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:160
    expect:
      out:
        - at: 160
          u32: [2748, 2748, 0xabcdef12, 0xabcdef12, 0x55e6f789, 1, 1, 0xabcdef12, 0xabcd, 0xabcd]
  v_ashrrev_i32 v8, v3, v2:
    code: |
      v_ashrrev_i32 v8, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:200
    expect:
      out:
        - at: 200
          u32: [
            0xfffffabc, 0xfffffabc, 0xabcdef12, 0xabcdef12, 0xd5e6f789, 0xffffffff, 0xffffffff,
            0xabcdef12, 0xffffabcd, 0xffffabcd]
  v_lshl_add_u32 v8, v2, v3, 1:
    code: |
      v_lshl_add_u32 v8, v2, v3, 1
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:240
    expect:
      out:
        - at: 240
          u32: [
            0xf1200001, 0xf1200001, 0xabcdef13, 0xabcdef13, 0x579bde25, 1, 1, 0xabcdef13, 0xef120001,
            0xef120001]
  v_alignbit_b32 v8, v4, v2, v3:
    code: |
      v_alignbit_b32 v8, v4, v2, v3
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:280
    expect:
      out:
        - at: 280
          u32: [
            0x10abc, 0x20abc, 0xabcdef12, 0xabcdef12, 0xd5e6f789, 3, 0xffffffff, 0xabcdef12, 0xcabcd,
            0x4abcd]
  v_lshlrev_b64 v[8:9], v3, v[6:7]:
    code: |
      v_mov_b32 v6, v2
      v_mov_b32 v7, v2
      v_lshlrev_b64 v[8:9], v3, v[6:7]
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:320
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:360
    expect:
      out:
        - {at: 320, u32: [0xf1200000, 0xf1200000, 0xabcdef12, 0, 0, 0, 0, 0xabcdef12, 0, 0xef120000]}
        # its high half
        - at: 360
          u32: [
            0xf12abcde, 0xf12abcde, 0xabcdef12, 0xabcdef12, 0x579bde24, 0x55e6f789, 0, 0xabcdef12,
            0xef120000, 0xef12abcd]
  v_ashrrev_i64 v[8:9], v3, v[6:7]:
    code: |
      v_mov_b32 v6, v2
      v_mov_b32 v7, v2
      v_ashrrev_i64 v[8:9], v3, v[6:7]
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:400
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:440
    expect:
      out:
        - at: 400
          u32: [
            0xdef12abc, 0xdef12abc, 0xabcdef12, 0xabcdef12, 0xd5e6f789, 0x579bde25, 0xffffffff,
            0xabcdef12, 0xffffabcd, 0xef12abcd]
        # its high half
        - at: 440
          u32: [
            0xfffffabc, 0xfffffabc, 0xabcdef12, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
            0xabcdef12, 0xffffffff, 0xffffabcd]
  v_lshrrev_b16 v8, v3, v2:
    code: |
      v_mov_b32 v8, 0
      v_lshrrev_b16 v8, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:480
    expect:
      out:
        - {at: 480, u32: [3825, 3825, 0xef12, 0xef12, 0x7789, 1, 1, 0xef12, 0xef12, 0xef12]}
  v_pk_lshlrev_b16 v8, v3, v2:
    code: |
      v_pk_lshlrev_b16 v8, v3, v2
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:520
    expect:
      out:
        - at: 520
          u32: [
            0xabcdf120, 0xabcdf120, 0xabcdef12, 0xabcdef12, 0xabcdde24, 0xabcd0000, 0x80000000,
            0xabcdef12, 0xabcdef12, 0xabcdef12]
