about: >
  Approximations of ordinary numbers, spread evenly from 1/16 to 16. The second half of the lanes of the last
  workgroup is just below and above a quarter.
groups: [32, 1, 1]
memory:
  out: {size: 28672, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshl_add_u32 v1, s4, 5, v0
  v_lshlrev_b32 v8, 2, v1
  v_mul_lo_u32 v2, 0x9e3779b9, v1
  v_lshrrev_b32 v2, 6, v2
  v_add_nc_u32 v2, 0x3d800000, v2
  v_add_nc_u32 v3, 0x3e800000 - 1016, v1
  v_cmp_gt_u32 vcc_lo, 1008, v1
  v_cndmask_b32 v2, v3, v2, vcc_lo
parts:
  v_exp_f32:
    code: |
      v_exp_f32 v4, v2
      s_mov_b32 s16, 0
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 0, size: 4096}}
  v_log_f32:
    code: |
      v_log_f32 v4, v2
      s_mov_b32 s16, 4096
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 4096, size: 4096}}
  v_sin_f32:
    code: |
      v_sin_f32 v4, v2
      s_mov_b32 s16, 8192
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 8192, size: 4096}}
  v_cos_f32:
    code: |
      v_cos_f32 v4, v2
      s_mov_b32 s16, 12288
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 12288, size: 4096}}
  v_rcp_f32:
    code: |
      v_rcp_f32 v4, v2
      s_mov_b32 s16, 16384
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 16384, size: 4096}}
  v_rsq_f32:
    code: |
      v_rsq_f32 v4, v2
      s_mov_b32 s16, 20480
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 20480, size: 4096}}
  v_sqrt_f32:
    code: |
      v_sqrt_f32 v4, v2
      s_mov_b32 s16, 24576
      buffer_store_dword v4, v8, s[0:3], s16 offen
    writes: {out: {at: 24576, size: 4096}}
