; Lanes part by EXEC, and meet again.
v_mov_b32 v1, 1
v_cmp_gt_u32 vcc_lo, 5, v0
s_and_saveexec_b32 s8, vcc_lo
s_cbranch_execz join
v_mul_u32_u24 v1, 3, v0
join:
s_mov_b32 exec_lo, s8
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
