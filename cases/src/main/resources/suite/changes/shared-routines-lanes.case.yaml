format: 1
about: A long program that also branches, counts lanes, reads other lanes and may end early.
wave: 64
workgroup: [64, 1, 1]
groups: [2, 1, 1]
system-sgprs: [group-id-x]
lds: 256
memory:
  in: {size: 512, random: 7}
  out: {size: 2048, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  v_lshlrev_b32 v6, 2, v0
  v_lshl_add_u32 v7, s8, 8, v6
  buffer_load_dword v1, v7, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_cvt_f32_ubyte0 v3, v1
  v_cvt_f32_ubyte1 v4, v1
  s_mov_b32 s12, 0
  .rept 32
  v_fma_f32 v3, v3, 0.5, v4
  v_mul_f32 v5, v3, v4
  v_add_f32 v4, v4, 1.0
  v_xor_b32 v1, v1, v5
  v_add_nc_u32_dpp v1, v1, v1 row_ror:3
  v_cmp_gt_i32 vcc, 0, v1
  s_bcnt1_i32_b64 s13, vcc
  s_add_u32 s12, s12, s13
  s_bitcmp1_b32 s13, 0
  s_cbranch_scc1 2
  v_readlane_b32 s12, v1, s13
  .endr
  v_xor_b32 v2, 0xfc, v6
  ds_write_b32 v6, v1
  ds_read_b32 v2, v2
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v4, s12
  v_lshlrev_b32 v7, 2, v7
  buffer_store_dwordx3 v[1:3], v7, s[4:7], 0 offen
  s_cmp_eq_u32 s8, 0
  s_cbranch_scc0 last
  s_endpgm
  last:
  buffer_store_dword v4, v7, s[4:7], 0 offen offset:12
  s_endpgm
