; A ballot of a wave that is wider than the device's subgroup.
; wave: 64
; lanes: 64
; subgroup: 8
v_cmp_gt_u32 vcc, s6, v0
s_bcnt1_i32_b64 s8, vcc
v_mov_b32 v1, s8
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
