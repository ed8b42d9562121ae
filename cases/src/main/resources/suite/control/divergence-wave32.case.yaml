format: 1
about: Nested if and else under EXEC, with a side that no lane takes.
memory:
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, 0
  s_mov_b32 s20, 0
  v_cmp_gt_u32 vcc_lo, 20, v0
  s_and_saveexec_b32 s10, vcc_lo
  s_xor_b32 s10, exec_lo, s10
  s_cbranch_execz else
  v_and_b32 v3, 1, v0
  v_cmp_eq_u32 vcc_lo, 1, v3
  v_mov_b32 v2, 10
  s_and_saveexec_b32 s12, vcc_lo
  v_add_nc_u32 v2, v2, v0
  v_cmpx_eq_u32 2, v3
  s_cbranch_execz nobody
  s_mov_b32 s20, 1
  nobody:
  s_or_b32 exec_lo, exec_lo, s12
  v_add_nc_u32 v2, 100, v2
  else:
  s_mov_b32 s12, exec_lo
  s_mov_b32 exec_lo, s10
  s_mov_b32 s10, s12
  s_cbranch_execz end
  v_mov_b32 v2, 5
  end:
  s_or_b32 exec_lo, exec_lo, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s20
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  s_endpgm
expect:
  out:
    # each lane by its own path
    - at: 0
      u32: [
        110, 111, 110, 113, 110, 115, 110, 117, 110, 119, 110, 121, 110, 123, 110, 125, 110, 127,
        110, 129, {value: 5, count: 12}]
    # the skipped scalar write
    - {at: 128, u32: [{value: 0, count: 32}]}
