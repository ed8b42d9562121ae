; An atomic that returns what it found.
v_mov_b32 v1, 1
v_mov_b32 v2, 252
global_atomic_add v1, v2, v1, s[4:5] glc
s_waitcnt vmcnt(0)
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
