; DPP and a read of one lane, where a subgroup holds the wave.
v_mov_b32_dpp v1, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf
v_readlane_b32 s8, v1, 7
v_add_nc_u32 v1, s8, v1
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
