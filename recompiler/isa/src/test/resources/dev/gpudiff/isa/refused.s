v_mvo_b32 v0, v1 ; did you mean 'v_mov_b32'?
v_add_u32 v0, v1, v2 ; did you mean 'v_add_nc_u32'?
v_mac_f32 v0, v1, v2 ; an instruction of gfx1013
v_mov_b32 v0 ; too few operands
v_mov_b32 v0, v1, v2 ; takes 2 operands
v_mov_b32 v256, v1 ; there is no v256
v_mov_b32 s0, v1 ; must be a vector register
v_mov_b32 v0, 0x100000000 ; does not fit in 32 bits
v_mov_b32 v0, 1e40 ; out of the range
v_mov_b32 v0, 12z ; not an integer
v_mov_b32 v0, nowhere ; not a register, a label or a constant
v_add_f16 v0, 65520.0, v1 ; out of the range of a 16-bit float
v_add_f16 v0, 0x10000, v1 ; does not fit in 16 bits
v_add_f64 v[0:1], v2, v[4:5] ; takes 2 registers
v_add_f32_e32 v0, v1, s2 ; cannot be s2
v_and_b32 v0, -v1, v2 ; does not take neg
v_add_f32 v0, v1, v2 clmap ; did you mean 'clamp'?
v_add_f32 v0, v1, v2 mul:3 ; mul must be 1, 2 or 4
v_fma_f32 v0, 1234, 5678, v1 ; only one literal
v_fma_f32 v0, s0, s1, s2 ; constant bus
v_lshlrev_b64 v[0:1], s0, s[2:3] ; constant bus
v_div_fmas_f32 v0, s0, s1, v1 ; constant bus
v_cmp_eq_u32 vcc, v0, v1 ; at this wave size
v_mov_b32_sdwa v0, 1234 ; cannot be a literal
v_mov_b32 v0, s1 row_shl:1 ; cannot be s1
v_mov_b32 v0, v1 row_shl:16 ; from 1 to 15
v_mov_b32_dpp v0, v1 ; needs a control
v_fma_f32_sdwa v0, v1, v2, v3 ; no such encoding
v_readlane_b32 s0, v1, v2 ; must be a scalar register or an inline constant
s_mov_b64 s[1:2], 0 ; must start at a multiple of 2
s_mov_b64 s[0:1], 1.5 ; no float but the inline ones
s_mov_b32 s0, v0 ; must be a scalar register or a constant
s_add_u32 s0, 100, 200 ; only one literal
s_movk_i32 s0, 0x10000 ; from -32768 to 65535
s_cmpk_eq_u32 s0, -1 ; from 0 to 65535
s_waitcnt vmcnt(64) ; from 0 to 63
s_getreg_b32 s0, hwreg(1, 0, 33) ; from 1 to 32
s_load_dwordx4 s[2:5], s[0:1], 0 ; must start at a multiple of 4
s_load_dword m0, s[0:1], 0 ; cannot be m0
s_buffer_load_dword s0, s[0:3], -4 ; from 0 to 1048575
buffer_load_dword v0, v1, s[0:3], 0 ; must be off
buffer_load_dword v0, off, s[0:3], 0 offen ; cannot be off
buffer_load_dword v0, off, s[0:3], 100 ; inline constant
global_load_dword v0, v1, off ; takes 2 registers
global_load_dword v0, v[0:1], off offset:2048 ; from -2048 to 2047
global_atomic_add v0, v[0:1], v2, off ; a result only with glc
flat_load_dword v0, v[0:1] offset:-4 ; from 0 to 2047
ds_read2_b32 v[0:1], v2 offset0:256 ; from 0 to 255
ds_swizzle_b32 v0, v1 offset:swizzle(SWAP,3) ; power of two
ds_gws_init v0 ; needs gds
image_load v0, v1, s[0:7] dmask:1 ; needs a dimension
