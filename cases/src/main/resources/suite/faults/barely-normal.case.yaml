about: >
  Results are flushed and rounded up. A double at, and the least bit above, each of the two floats' places
  just below the smallest normal.
workgroup: [4, 1, 1]
float-mode: {round: up}
memory:
  in: {u64: [0x380fffffc0000000, 0x380fffffc0000001, 0x380fffffe0000000, 0x380fffffe0000001]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in}]
code: |
  v_lshlrev_b32 v1, 3, v0
  v_lshlrev_b32 v8, 2, v0
  buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_cvt_f32_f64 v4, v[2:3]
  buffer_store_dword v4, v8, s[0:3], 0 offen
  s_endpgm
