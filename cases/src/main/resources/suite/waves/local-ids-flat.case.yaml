format: 1
about: >
  In a workgroup of one row, the ids along y and z are 0.
workgroup: [8, 1, 1]
system-sgprs: [group-info]
memory:
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_bfe_u32 s5, s4, 0x50014
  s_lshl_b32 s5, s5, 5
  v_mbcnt_lo_u32_b32 v3, -1, s5
  v_lshlrev_b32 v3, 2, v3
  v_lshl_add_u32 v4, v1, 8, v0
  v_lshl_add_u32 v4, v2, 16, v4
  buffer_store_dword v4, v3, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # x, y and z in a byte each
    - {at: 0, u32: [{value: 0, count: 8, step: 1}]}
