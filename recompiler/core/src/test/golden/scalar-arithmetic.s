; A scalar load, a carry through SCC, and a select.
s_load_dwordx2 s[8:9], s[4:5], 0
s_waitcnt lgkmcnt(0)
s_add_u32 s8, s8, s9
s_cselect_b32 s8, -1, s8
v_mov_b32 v1, s8
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
