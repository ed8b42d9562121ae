format: 1
about: Data among the instructions is read relative to the PC, and never run.
workgroup: [4, 1, 1]
memory:
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_getpc_b64 s[10:11]
  here:
  s_add_u32 s10, s10, table-here
  s_addc_u32 s11, s11, 0
  global_load_dword v2, v1, s[10:11]
  s_load_dword s12, s[10:11], 8
  s_waitcnt 0
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:16
  s_endpgm
  table:
  .long 0xffffffff, 2, 0xbf810000, 4
expect:
  out:
    # by lane
    - {at: 0, u32: [0xffffffff, 2, 0xbf810000, 4]}
    # as a scalar
    - {at: 16, u32: [0xbf810000, 0xbf810000, 0xbf810000, 0xbf810000]}
