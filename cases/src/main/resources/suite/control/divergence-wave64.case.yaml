format: 1
about: Nested if and else under EXEC, with a side that no lane takes.
wave: 64
memory:
  out: {size: 512, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, 0
  s_mov_b32 s20, 0
  v_cmp_gt_u32 vcc, 52, v0
  s_and_saveexec_b64 s[10:11], vcc
  s_xor_b64 s[10:11], exec, s[10:11]
  s_cbranch_execz else
  v_and_b32 v3, 1, v0
  v_cmp_eq_u32 vcc, 1, v3
  v_mov_b32 v2, 10
  s_and_saveexec_b64 s[12:13], vcc
  v_add_nc_u32 v2, v2, v0
  v_cmpx_eq_u32 2, v3
  s_cbranch_execz nobody
  s_mov_b32 s20, 1
  nobody:
  s_or_b64 exec, exec, s[12:13]
  v_add_nc_u32 v2, 100, v2
  else:
  s_mov_b64 s[12:13], exec
  s_mov_b64 exec, s[10:11]
  s_mov_b64 s[10:11], s[12:13]
  s_cbranch_execz end
  v_mov_b32 v2, 5
  end:
  s_or_b64 exec, exec, s[10:11]
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s20
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  s_endpgm
expect:
  out:
    # each lane by its own path
    - at: 0
      u32: [
        110, 111, 110, 113, 110, 115, 110, 117, 110, 119, 110, 121, 110, 123, 110, 125, 110, 127,
        110, 129, 110, 131, 110, 133, 110, 135, 110, 137, 110, 139, 110, 141, 110, 143, 110, 145,
        110, 147, 110, 149, 110, 151, 110, 153, 110, 155, 110, 157, 110, 159, 110, 161,
        {value: 5, count: 12}]
    # the skipped scalar write
    - {at: 256, u32: [{value: 0, count: 64}]}
