format: 1
about: Functions are called from several places and from each other, and one ends in a tail call.
workgroup: [8, 1, 1]
memory:
  out: {size: 96, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, v0
  s_call_b64 s[30:31], double
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_getpc_b64 s[10:11]
  here:
  s_add_u32 s10, s10, outer-here
  s_addc_u32 s11, s11, 0
  s_swappc_b64 s[30:31], s[10:11]
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
  v_cmpx_gt_u32 4, v0
  s_swappc_b64 s[30:31], s[10:11]
  s_mov_b32 exec_lo, 0xff
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
  s_endpgm
  outer:
  s_mov_b64 s[32:33], s[30:31]
  s_call_b64 s[30:31], double
  v_add_nc_u32 v2, 1, v2
  s_mov_b64 s[30:31], s[32:33]
  s_getpc_b64 s[12:13]
  tail:
  s_add_u32 s12, s12, double-tail
  s_addc_u32 s13, s13, 0
  s_setpc_b64 s[12:13]
  double:
  v_lshlrev_b32 v2, 1, v2
  s_setpc_b64 s[30:31]
expect:
  out:
    # s_call_b64 s[30:31], double
    - {at: 0, u32: [{value: 0, count: 8, step: 2}]}
    # s_swappc_b64 s[30:31], s[10:11]
    - {at: 32, u32: [{value: 2, count: 8, step: 8}]}
    # a call in four lanes
    - {at: 64, u32: [10, 42, 74, 106, 34, 42, 50, 58]}
