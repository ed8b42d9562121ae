format: 1
about: A partial wave starts with only its live lanes on, and may switch on the others.
workgroup: [37, 1, 1]
memory:
  out: {size: 444, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_bcnt1_i32_b32 s10, exec_lo
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_or_saveexec_b32 s10, -1
  v_mbcnt_lo_u32_b32 v3, -1, 0
  v_mbcnt_hi_u32_b32 v3, -1, v3
  v_cmp_le_u32 vcc_lo, 2, v3
  v_mov_b32_dpp v4, v3 row_mirror
  s_mov_b32 exec_lo, s10
  s_bcnt1_i32_b32 s12, vcc_lo
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:148
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:296
  s_endpgm
expect:
  out:
    # live lanes
    - {at: 0, u32: [{value: 32, count: 32}, {value: 5, count: 5}]}
    # a compare in all lanes
    - {at: 148, u32: [{value: 30, count: 37}]}
    # values from lanes past the end
    - {at: 296, u32: [{value: 15, count: 16, step: -1}, {value: 31, count: 21, step: -1}]}
