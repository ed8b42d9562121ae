about: >
  The private segment's descriptor is used at an odd offset. Then lanes read each other's scratch, through
  one that does not add the lane, and through two that interleave fewer lanes than the wave has.
scratch: 32
memory:
  out: {size: 264, fill: 0xdeadbeef}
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
  s_mov_b32 s7, 0x31816fac
  s_mov_b32 s10, 256
  s_barrier
  s_mov_b32 exec_lo, 0x80000000
  buffer_store_dword v0, off, s[4:7], s10
  s_waitcnt_vscnt null, 0
  s_mov_b32 exec_lo, 0x8000
  buffer_load_dword v2, off, s[4:7], s10 glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, off, s[0:3], 0 offset:256
  s_mov_b32 s7, 0x31a16fac
  s_mov_b32 s10, 512
  s_barrier
  s_mov_b32 exec_lo, 0x80000000
  buffer_store_dword v0, off, s[4:7], s10
  s_waitcnt_vscnt null, 0
  s_mov_b32 exec_lo, 0x8000
  buffer_load_dword v2, off, s[4:7], s10 glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, off, s[0:3], 0 offset:260
  s_endpgm
expect:
  out: {u32: [{value: 0, count: 32, step: 1}, {value: 31, count: 32, step: -1}, 31, 31]}
