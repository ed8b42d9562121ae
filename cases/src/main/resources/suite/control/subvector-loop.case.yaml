format: 1
about: A subvector loop runs once for each half of the wave that has an active lane, and restores EXEC.
wave: 64
memory:
  out: {size: 272}
user-data:
  - {buffer: out}
code: |
  v_mov_b32 v1, 0
  s_mov_b32 s9, 0
  s_mov_b64 s[10:11], -1
  s_mov_b32 s12, 0
  again:
  s_mov_b32 s8, 0
  s_mov_b64 exec, s[10:11]
  s_subvector_loop_begin s8, done
  body:
  s_add_u32 s9, s9, 1
  v_add_nc_u32 v1, s9, v1
  s_subvector_loop_end s8, body
  done:
  v_add_nc_u32 v1, 0x100, v1
  s_mov_b64 exec, 1
  v_mov_b32 v2, s9
  buffer_store_dword v2, off, s[0:3], s12 offset:256
  ; Both halves, the low one, the high one, neither.
  s_add_u32 s12, s12, 4
  s_bitcmp0_b32 s12, 3
  s_cselect_b32 s10, -1, 0
  s_bitcmp0_b32 s12, 2
  s_cselect_b32 s11, -1, 0
  s_cmp_lt_u32 s12, 16
  s_cbranch_scc1 again
  s_mov_b64 exec, -1
  v_lshlrev_b32 v0, 2, v0
  buffer_store_dword v1, v0, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [{value: 0x204, count: 32}, {value: 0x206, count: 32}, 2, 3, 4, 4]}
