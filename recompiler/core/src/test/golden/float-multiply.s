; An exact float product, in the default float mode.
v_lshlrev_b32 v7, 2, v0
global_load_dword v1, v7, s[4:5]
s_waitcnt vmcnt(0)
v_mul_f32 v1, s6, v1
global_store_dword v7, v1, s[4:5]
s_endpgm
