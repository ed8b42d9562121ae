format: 1
about: Each workgroup computes which of three functions to call.
workgroup: [1, 1, 1]
groups: [3, 1, 1]
functions: [4, 12, 20]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_branch start
  first:
  v_mov_b32 v2, 11
  s_setpc_b64 s[30:31]
  v_mov_b32 v2, 22
  s_setpc_b64 s[30:31]
  v_mov_b32 v2, 33
  s_setpc_b64 s[30:31]
  start:
  v_lshlrev_b32 v1, 2, s4
  s_getpc_b64 s[10:11]
  here:
  s_lshl3_add_u32 s12, s4, first-here
  s_add_u32 s10, s10, s12
  s_addc_u32 s11, s11, -1
  s_swappc_b64 s[30:31], s[10:11]
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # by workgroup
    - {at: 0, u32: [11, 22, 33]}
