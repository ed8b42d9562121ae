; A loop with two entries, which SPIR-V cannot hold as it is.
s_mov_b32 s8, s6
s_cmp_eq_u32 s6, 0
s_cbranch_scc1 second
first:
s_add_u32 s8, s8, 3
second:
s_lshl_b32 s8, s8, 1
s_cmp_lt_u32 s8, 100
s_cbranch_scc1 first
v_mov_b32 v1, s8
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
