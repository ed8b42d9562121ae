format: 1
about: A partial wave starts with only its live lanes on, and may switch on the others.
wave: 64
workgroup: [69, 1, 1]
memory:
  out: {size: 828, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_bcnt1_i32_b64 s10, exec
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_or_saveexec_b64 s[10:11], -1
  v_mbcnt_lo_u32_b32 v3, -1, 0
  v_mbcnt_hi_u32_b32 v3, -1, v3
  v_cmp_le_u32 vcc, 2, v3
  v_mov_b32_dpp v4, v3 row_mirror
  s_mov_b64 exec, s[10:11]
  s_bcnt1_i32_b64 s12, vcc
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:276
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:552
  s_endpgm
expect:
  out:
    # live lanes
    - {at: 0, u32: [{value: 64, count: 64}, {value: 5, count: 5}]}
    # a compare in all lanes
    - {at: 276, u32: [{value: 62, count: 69}]}
    # values from lanes past the end
    - at: 552
      u32: [
        {value: [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0], count: 64, step: 16},
        {value: 15, count: 5, step: -1}]
