; Rules fold the shifts, and the unused product goes.
v_lshlrev_b32 v1, 8, v0
v_lshrrev_b32 v1, 8, v1
v_mul_lo_u32 v2, v1, v1
v_add_nc_u32 v1, 0, v1
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
