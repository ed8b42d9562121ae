about: >
  The private segment's descriptor is used at an odd offset. Then one that does not add the lane lets each lane
  read another's scratch.
scratch: 32
memory:
  out: {size: 256, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {address: (scratch)}
  - {u32: [0xffffffff, 0x31c16fac]}
code: |
  v_lshlrev_b32 v1, 2, v0
  s_mov_b64 s[12:13], s[4:5]
  s_mov_b32 s14, s6
  s_mov_b32 s15, 0x31016fac
  s_or_b32 s5, s5, 0x80000000
  v_lshlrev_b32 v3, 8, v0
  buffer_store_dword v3, off, s[4:7], 0
  buffer_load_ushort v2, off, s[4:7], 0 offset:1
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_barrier
  v_xor_b32 v4, 124, v1
  buffer_store_dword v0, v1, s[12:15], 0 offen offset:128
  s_waitcnt_vscnt null, 0
  buffer_load_dword v2, v4, s[12:15], 0 offen offset:128 glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  s_endpgm
expect:
  out: {u32: [{value: 0, count: 32, step: 1}, {value: 31, count: 32, step: -1}]}
