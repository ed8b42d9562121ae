about: One function's address is a difference from the PC, and another's lies in a table among the instructions.
workgroup: [1, 1, 1]
code-address: 0x500001000
memory:
  out: {size: 4, fill: 0xdeadbeef}
user-data: [{u32: [0, 0, 0, 0]}, {buffer: out}]
code: |
  top:
  s_branch start
  first:
  v_mov_b32 v2, 10
  s_setpc_b64 s[30:31]
  second:
  v_add_nc_u32 v2, 3, v2
  s_setpc_b64 s[30:31]
  start:
  s_getpc_b64 s[0:1]
  here:
  s_sub_u32 s0, s0, here - first
  s_subb_u32 s1, s1, 0
  s_swappc_b64 s[30:31], s[0:1]
  s_getpc_b64 s[10:11]
  there:
  s_load_dwordx2 s[12:13], s[10:11], table - there
  s_waitcnt lgkmcnt(0)
  s_swappc_b64 s[30:31], s[12:13]
  buffer_store_dword v2, off, s[4:7], 0
  s_endpgm
  table:
  .long second - top + 0x1000, 5
expect:
  out: {u32: [13]}
