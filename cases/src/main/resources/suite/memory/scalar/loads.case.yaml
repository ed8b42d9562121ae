format: 1
about: Scalar loads of every width align their addresses down, and a buffer checks each dword.
workgroup: [1, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 32, step: 1}]
  out: {size: 56, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {address: data, offset: 9}
  - 6
  - 0
  - {buffer: data, records: 72}
  - {buffer: data, offset: 2, records: 72}
code: |
  v_mov_b32 v1, 0
parts:
  s_load_dword s16, s[4:5], s6 offset:4:
    code: |
      s_load_dword s16, s[4:5], s6 offset:4
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen
    expect: {out: {at: 0, u32: [104]}}
  s_buffer_load_dword s16, s[8:11], s6:
    code: |
      s_buffer_load_dword s16, s[8:11], s6
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:4
    expect: {out: {at: 4, u32: [101]}}
  s_load_dwordx2 s[16:17], s[4:5], s6 offset:4:
    code: |
      s_load_dwordx2 s[16:17], s[4:5], s6 offset:4
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s17
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
    expect: {out: {at: 8, u32: [105]}}
  s_buffer_load_dwordx2 s[16:17], s[8:11], s6:
    code: |
      s_buffer_load_dwordx2 s[16:17], s[8:11], s6
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s17
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:12
    expect: {out: {at: 12, u32: [102]}}
  s_load_dwordx4 s[16:19], s[4:5], s6 offset:4:
    code: |
      s_load_dwordx4 s[16:19], s[4:5], s6 offset:4
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s19
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:16
    expect: {out: {at: 16, u32: [107]}}
  s_buffer_load_dwordx4 s[16:19], s[8:11], s6:
    code: |
      s_buffer_load_dwordx4 s[16:19], s[8:11], s6
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s19
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:20
    expect: {out: {at: 20, u32: [104]}}
  s_load_dwordx8 s[16:23], s[4:5], s6 offset:4:
    code: |
      s_load_dwordx8 s[16:23], s[4:5], s6 offset:4
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s23
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:24
    expect: {out: {at: 24, u32: [111]}}
  s_buffer_load_dwordx8 s[16:23], s[8:11], s6:
    code: |
      s_buffer_load_dwordx8 s[16:23], s[8:11], s6
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s23
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:28
    expect: {out: {at: 28, u32: [108]}}
  s_load_dwordx16 s[16:31], s[4:5], s6 offset:4:
    code: |
      s_load_dwordx16 s[16:31], s[4:5], s6 offset:4
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s31
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
    expect: {out: {at: 32, u32: [119]}}
  s_buffer_load_dwordx16 s[16:31], s[8:11], s6:
    code: |
      s_buffer_load_dwordx16 s[16:31], s[8:11], s6
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s31
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:36
    expect: {out: {at: 36, u32: [116]}}
  s_load_dword s16, s[4:5], -4:
    code: |
      s_load_dword s16, s[4:5], -4
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:40
    expect: {out: {at: 40, u32: [101]}}
  s_buffer_load_dwordx2 s[16:17], s[8:11], 68:
    code: |
      s_buffer_load_dwordx2 s[16:17], s[8:11], 68
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:44
      v_mov_b32 v2, s17
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:48
    expect:
      out:
        - {at: 44, u32: [117]}
        # s17 is out of range
        - {at: 48, u32: [0]}
  s_buffer_load_dword s16, s[12:15], s6, from an odd base:
    code: |
      s_buffer_load_dword s16, s[12:15], s6
      s_waitcnt lgkmcnt(0)
      v_mov_b32 v2, s16
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:52
    expect: {out: {at: 52, u32: [101]}}
