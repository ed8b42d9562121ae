format: 1
about: Each lane picks a descriptor from a table, and the wave serves one descriptor a round.
wave: 64
memory:
  first:
    u32: [{value: 1000, count: 64, step: 1}]
  second:
    u32: [{value: 2000, count: 20, step: 1}]
  table:
    table: [{buffer: first}, {buffer: second}, {buffer: first, offset: 8}, {u32: [0, 0, 0, 0]}]
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: table}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_and_b32 v3, 3, v0
  next:
  v_readfirstlane_b32 s10, v3
  v_cmp_eq_u32 vcc, s10, v3
  s_and_saveexec_b64 s[12:13], vcc
  s_lshl_b32 s10, s10, 4
  s_load_dwordx4 s[16:19], s[4:5], s10
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v2, v1, s[16:19], 0 offen
  s_xor_b64 exec, exec, s[12:13]
  s_cbranch_execnz next
  s_mov_b64 exec, -1
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # by descriptor
    - at: 0
      u32: [
        1000, 2001, 1004, 0, 1004, 2005, 1008, 0, 1008, 2009, 1012, 0, 1012, 2013, 1016, 0, 1016,
        2017, 1020, 0, 1020, 0, 1024, 0, 1024, 0, 1028, 0, 1028, 0, 1032, 0, 1032, 0, 1036, 0, 1036,
        0, 1040, 0, 1040, 0, 1044, 0, 1044, 0, 1048, 0, 1048, 0, 1052, 0, 1052, 0, 1056, 0, 1056, 0,
        1060, 0, 1060, 0, 0, 0]
