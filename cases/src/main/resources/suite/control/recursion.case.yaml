format: 1
about: A function calls itself, keeping its return addresses in the lanes of a register.
workgroup: [8, 1, 1]
memory:
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v2, 1, v0
  v_mov_b32 v10, 0
  v_mov_b32 v11, 0
  s_mov_b32 m0, 5
  s_call_b64 s[30:31], factorial
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
  factorial:
  s_cmp_eq_u32 m0, 0
  s_cbranch_scc1 return
  v_writelane_b32 v10, s30, m0
  v_writelane_b32 v11, s31, m0
  s_sub_u32 m0, m0, 1
  s_call_b64 s[30:31], factorial
  s_add_u32 m0, m0, 1
  v_mul_lo_u32 v2, v2, m0
  v_readlane_b32 s30, v10, m0
  v_readlane_b32 s31, v11, m0
  return:
  s_setpc_b64 s[30:31]
expect:
  out:
    # times 5!
    - {at: 0, u32: [{value: 120, count: 8, step: 120}]}
