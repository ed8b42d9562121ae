about: A PS5's own checks of a descriptor come on top of EXEC and the range, and go by its type bits alone.
arch: gfx1013
workgroup: [2, 1, 1]
memory:
  data: {u32: [11, 22]}
  out: {size: 24, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: data}, {buffer: data, stride: 4, records: 1}]
code: v_lshlrev_b32 v1, 2, v0
parts:
  buffer_store_dword in one lane of two:
    code: |
      v_mov_b32 v2, 5
      s_mov_b32 exec_lo, 1
      buffer_store_dword v2, v1, s[0:3], 0 offen
      s_mov_b32 exec_lo, 3
    expect: {out: {at: 0, u32: [5, 3735928559]}}
  buffer_load_dword past the last record:
    code: |
      v_mov_b32 v2, 5
      buffer_load_dword v2, v0, s[8:11], 0 idxen
      s_waitcnt vmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
    expect: {out: {at: 8, u32: [11, 0]}}
  buffer_load_dword with the highest dword of a buffer's type:
    code: |
      v_mov_b32 v2, 5
      s_mov_b64 s[16:17], s[4:5]
      s_mov_b32 s18, 8
      s_mov_b32 s19, 0x3fffffff
      buffer_load_dword v2, v1, s[16:19], 0 offen
      s_waitcnt vmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [11, 22]}}
