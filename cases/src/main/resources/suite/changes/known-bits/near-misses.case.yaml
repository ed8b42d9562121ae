format: 1
about: Masks, shifts and extracts at the edge of each rule's condition, most of them one bit outside it.
workgroup: [4, 1, 1]
memory:
  a: {u32: [0xffffffff, 0xa5c3f00d, 0x5a3c0ff2, 0x80000001]}
  b: {u32: [0xffffffff, 0x1234abcd, 0xedcb5432, 0x7ffffffe]}
  out: {size: 288, fill: 0xdeadbeef}
user-data: [{buffer: a}, {buffer: b}, {buffer: out}]
code: |
  v_lshlrev_b32 v0, 2, v0
  buffer_load_dword v1, v0, s[0:3], 0 offen
  buffer_load_dword v2, v0, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_and_b32 v3, 0x7f0, v1
  v_bfe_u32 v3, v3, 4, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:0
  v_and_b32 v3, 0xfe0, v1
  v_bfe_u32 v3, v3, 4, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:16
  v_and_b32 v3, 0x7ff, v1
  v_bfe_i32 v3, v3, 4, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:32
  v_and_b32 v3, 0x1fe0, v1
  v_bfe_u32 v3, v3, 4, 4
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:48
  v_and_b32 v3, 0xff00, v1
  v_bfe_u32 v3, v3, 0, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:64
  v_and_b32 v3, 0x7fff, v1
  v_lshlrev_b32 v3, 16, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:80
  v_and_b32 v3, 0xfffe0000, v1
  v_lshrrev_b32 v3, 16, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:96
  v_and_b32 v3, 0xff0, v1
  v_and_b32 v3, 0xff1, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:112
  v_and_b32 v3, 0xff1, v1
  v_and_b32 v3, 0xff0, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:128
  v_lshrrev_b32 v3, 24, v1
  v_and_b32 v3, 0xfe, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:144
  v_lshrrev_b32 v3, 28, v1
  v_and_b32 v3, 16, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:160
  v_and_b32 v3, 1, v2
  v_or_b32 v3, v1, v3
  v_and_b32 v3, 0xff, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:176
  v_lshlrev_b32 v3, 15, v2
  v_or_b32 v3, v1, v3
  v_lshlrev_b32 v3, 16, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:192
  v_lshrrev_b32 v3, 15, v2
  v_or_b32 v3, v1, v3
  v_lshrrev_b32 v3, 16, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:208
  v_lshlrev_b32 v3, 5, v1
  v_bfe_u32 v3, v3, 4, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:224
  v_lshlrev_b32 v3, 5, v1
  v_bfe_i32 v3, v3, 4, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:240
  v_lshlrev_b32 v3, 5, v1
  v_bfe_i32 v3, v3, 5, 8
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:256
  v_lshlrev_b32 v3, 8, v1
  v_lshrrev_b32 v3, 7, v3
  buffer_store_dword v3, v0, s[8:11], 0 offen offset:272
  s_endpgm
expect:
  out:
    - {at: 0, u32: [0x7f, 0x0, 0x7f, 0x0]}
    - {at: 16, u32: [0xfe, 0x0, 0xfe, 0x0]}
    - {at: 32, u32: [0x7f, 0x0, 0x7f, 0x0]}
    - {at: 48, u32: [0xe, 0x0, 0xe, 0x0]}
    - {at: 64, u32: [0x0, 0x0, 0x0, 0x0]}
    - {at: 80, u32: [0x7fff0000, 0x700d0000, 0xff20000, 0x10000]}
    - {at: 96, u32: [0xfffe, 0xa5c2, 0x5a3c, 0x8000]}
    - {at: 112, u32: [0xff0, 0x0, 0xff0, 0x0]}
    - {at: 128, u32: [0xff0, 0x0, 0xff0, 0x0]}
    - {at: 144, u32: [0xfe, 0xa4, 0x5a, 0x80]}
    - {at: 160, u32: [0x0, 0x0, 0x0, 0x0]}
    - {at: 176, u32: [0xff, 0xd, 0xf2, 0x1]}
    - {at: 192, u32: [0xffff0000, 0xf00d0000, 0xff20000, 0x10000]}
    - {at: 208, u32: [0xffff, 0xa5c3, 0x5a3d, 0x8000]}
    - {at: 224, u32: [0xfe, 0x1a, 0xe4, 0x2]}
    - {at: 240, u32: [0xfffffffe, 0x1a, 0xffffffe4, 0x2]}
    - {at: 256, u32: [0xffffffff, 0xd, 0xfffffff2, 0x1]}
    - {at: 272, u32: [0x1fffffe, 0x187e01a, 0x781fe4, 0x2]}
