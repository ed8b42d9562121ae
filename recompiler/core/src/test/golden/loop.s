; A counted loop, with a phi for the wave and one for each lane.
s_mov_b32 s8, 0
v_mov_b32 v1, 0
again:
v_add_nc_u32 v1, v1, v0
s_add_u32 s8, s8, 1
s_cmp_lt_u32 s8, s6
s_cbranch_scc1 again
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
