about: Every opcode of tiny_recompiler.cpp. Half of the lanes load past the end of their buffer.
memory:
  in: {size: 64, random: 1}
  out: {size: 128}
user-data: [{buffer: in}, {buffer: out}, 1000]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_mov_b32 v3, 0x12345678
  v_xor_b32 v2, v3, v2
  v_lshrrev_b32 v3, v0, v2
  v_and_b32 v3, -4, v3
  v_or_b32 v3, 1, v3
  v_sub_nc_u32 v2, v2, v3
  v_add_nc_u32 v2, s8, v2
  buffer_store_dword v2, v1, s[4:7], 0 offen offset:4
  s_endpgm
