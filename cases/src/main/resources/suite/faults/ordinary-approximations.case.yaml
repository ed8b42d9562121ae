about: >
  Approximations of ordinary numbers, spread evenly from 1/16 to 16. The last workgroup's lie close
  around a quarter, and around one and a half.
groups: [128, 1, 1]
memory:
  out: {size: 114688, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshl_add_u32 v1, s4, 5, v0
  v_lshlrev_b32 v8, 2, v1
  v_mul_lo_u32 v2, 0x9e3779b9, v1
  v_lshrrev_b32 v2, 6, v2
  v_add_nc_u32 v2, 0x3d800000, v2
  v_lshrrev_b32 v3, 4, v0
  v_mul_lo_u32 v3, 0x3fc00000 - 0x3e800000 - 16, v3
  v_add3_u32 v3, 0x3e800000 - 8, v0, v3
  v_cmp_gt_u32 vcc_lo, 4064, v1
  v_cndmask_b32 v2, v3, v2, vcc_lo
parts:
  v_exp_f32:
    code: |
      v_exp_f32 v4, v2
      s_mov_b32 s16, 0
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 0, size: 16384}}
  v_log_f32:
    code: |
      v_log_f32 v4, v2
      s_mov_b32 s16, 16384
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 16384, size: 16384}}
  v_sin_f32:
    code: |
      v_sin_f32 v4, v2
      s_mov_b32 s16, 32768
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 32768, size: 16384}}
  v_cos_f32:
    code: |
      v_cos_f32 v4, v2
      s_mov_b32 s16, 49152
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 49152, size: 16384}}
  v_rcp_f32:
    code: |
      v_rcp_f32 v4, v2
      s_mov_b32 s16, 65536
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 65536, size: 16384}}
  v_rsq_f32:
    code: |
      v_rsq_f32 v4, v2
      s_mov_b32 s16, 81920
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 81920, size: 16384}}
  v_sqrt_f32:
    code: |
      v_sqrt_f32 v4, v2
      s_mov_b32 s16, 98304
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 98304, size: 16384}}
