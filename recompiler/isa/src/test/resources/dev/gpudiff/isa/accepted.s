.text
.globl main
.type main,@function
.set STRIDE, 4 * (2 + 1)
BASE = 2
main: s_getpc_b64 s[0:1]           // a comment
here:
  s_add_u32 s0, s0, callee-here    ; another
  s_addc_u32 s1, /* inside */ s1, 0
  s_swappc_b64 s[30:31], s[0:1]
  s_add_u32 s0, s0, main-here
  s_mov_b32 s0, (callee - main) / 4
  s_mov_b32 s0, LATER
  s_mov_b32 s0, .Llocal
  s_mov_b32 s0, 1 + 2 << 3 | 0b101
  s_mov_b32 s0, ~0xff & 017777
  s_call_b64 s[4:5], .Llocal
1:
  s_cbranch_scc0 1b
  s_cbranch_execz 1f
  s_branch -3
1:
  V_MOV_B32 v[BASE + 1], STRIDE
  v_mov_b32 v0, -0.15915494
  v_mov_b32 v0, 0.15915494
  v_mov_b32 v0, 1e-3
  v_mov_b32 v0, 0x1.8p1
  v_mov_b32 v0, 0xfffffff0
  v_mov_b32 v0, sext(v1)
  v_mov_b32 v0, v1 row_shr:1 bound_ctrl:0
  v_mov_b32 v0, v1 dpp8:[7,6,5,4,3,2,1,0] fi:1
  v_mov_b32 v0, v1 dst_sel:WORD_1
  v_add_f32 v0, v1, s2
  v_add_f32 v0, -|1.5|, v1
  v_add_f32 v0, abs(-3), v1
  v_add_f32 v0, neg(v1), abs(v2) clamp mul:1
  v_add_f16 v0, 0.1, v1
  v_add_f16 v0, 65504.0, v1
  v_add_f16 v0, 5.9604644775390625e-8, v1
  v_add_f16 v0, 0xffff, v1
  v_add_f64 v[0:1], 0.1, [v2, v3]
  v_add_f64 v[0:1], 0x3ff0000000000000, [s2, s3]
  v_add_nc_u16 v0, -17, v1
  v_pk_add_f16 v0, 1.5, v1 op_sel:[1] neg_hi:[0,1]
  v_fma_f32 v0, 0x1234, 0x1234, s0
  v_fmaak_f16 v0, v1, v2, -1
  v_cmp_eq_u32 v0, v1
  v_cmp_eq_u32 s4, v0, v1
  v_cndmask_b32 v0, neg(1.0), v1
  v_add_co_ci_u32 v0, v1, v2
  s_mov_b64 exec, -17
  s_mov_b32 s0, scc
  s_movk_i32 s0, -2
  s_waitcnt 0
  s_waitcnt vmcnt(1) & lgkmcnt(2), expcnt_sat(99)
  s_getreg_b32 s0, hwreg(1, 4, 2)
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 1
  s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT)
  s_load_dword s0, s[2:3]
  s_load_dword s0, s[2:3], -8 glc
  s_load_dword s0, s[2:3] glc
  ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, "01pip")
  tbuffer_load_format_x v0, off, s[0:3], format:22, 0
  tbuffer_load_format_x v0, off, s[0:3], 0 format:[BUF_DATA_FORMAT_16_16, BUF_NUM_FORMAT_SINT]
  image_load v[0:3], v[4:5], s[0:7] dmask:0xf dim:2D
  exp mrt0, v0, v0, v1, v1 done compr
  .rept 3
    s_nop BASE
    BASE = BASE + 1
  .endr
  .p2align 6
.Llocal:
callee:
  s_setpc_b64 s[30:31]
  .long 1, -1, callee - main
  .byte 1, 2
  .short 3
  .quad -2
  .float 1.5
  .fill 2, 4, 0xbf9f0000
  .zero 4
LATER = 5
