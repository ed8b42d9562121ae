format: 1
about: A switch jumps by a table in the code, whose entries are distances back from the table.
workgroup: [1, 1, 1]
groups: [4, 1, 1]
functions: [48, 56, 64]
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_min_u32 s8, s4, 2
  s_lshl_b32 s8, s8, 2
  s_getpc_b64 s[10:11]
  here:
  s_add_u32 s10, s10, table - here
  s_addc_u32 s11, s11, 0
  s_load_dword s9, s[10:11], s8
  s_waitcnt lgkmcnt(0)
  s_sub_u32 s10, s10, s9
  s_subb_u32 s11, s11, 0
  s_setpc_b64 s[10:11]
  first:
  v_mov_b32 v2, 11
  s_branch store
  second:
  v_mov_b32 v2, 22
  s_branch store
  third:
  v_mov_b32 v2, 33
  store:
  v_lshlrev_b32 v1, 2, s4
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
  table:
  .long table - second, table - third, table - first
expect:
  out: {u32: [22, 33, 11, 11]}
