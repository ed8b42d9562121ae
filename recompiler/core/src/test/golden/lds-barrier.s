; Two waves exchange values through LDS.
; lanes: 64
; lds: 256
v_lshlrev_b32 v1, 2, v0
ds_write_b32 v1, v0
s_waitcnt lgkmcnt(0)
s_barrier
v_xor_b32 v1, 128, v1
ds_read_b32 v1, v1
s_waitcnt lgkmcnt(0)
v_lshlrev_b32 v7, 2, v0
global_store_dword v7, v1, s[4:5]
s_endpgm
