format: 1
about: >
  On an integer rev opcode DPP fetches SRC1 from the other lane. On a float one it fetches SRC0, as
  everywhere else.
workgroup: [4, 1, 1]
memory:
  in: {u32: [1, 30, 2, 500, 3, 7000, 4, 90000]}
  out: {size: 96, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  v_lshlrev_b32 v1, 3, v0
  buffer_load_dwordx2 v[2:3], v1, s[0:3], 0 offen
  v_lshlrev_b32 v1, 2, v0
  s_waitcnt vmcnt(0)
  v_subrev_nc_u32 v4, v2, v3 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf
  v_lshlrev_b32 v5, v2, v3 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
  v_lshrrev_b32 v6, v2, v3 dpp8:[3,3,3,3,4,5,6,7]
  v_ashrrev_i32 v7, v2, v3 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf
  s_mov_b32 vcc_lo, 1
  v_subrev_co_ci_u32 v8, vcc_lo, v2, v3, vcc_lo quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf
  v_cvt_f32_u32 v2, v2
  v_cvt_f32_u32 v3, v3
  v_subrev_f32 v9, v2, v3 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf
  buffer_store_dword v4, v1, s[4:7], 0 offen
  buffer_store_dword v5, v1, s[4:7], 0 offen offset:16
  buffer_store_dword v6, v1, s[4:7], 0 offen offset:32
  buffer_store_dword v7, v1, s[4:7], 0 offen offset:48
  buffer_store_dword v8, v1, s[4:7], 0 offen offset:64
  buffer_store_dword v9, v1, s[4:7], 0 offen offset:80
  s_endpgm
expect:
  out:
    - u32: [89999, 6998, 497, 26]
    - {at: 16, u32: [0, 120, 4000, 112000]}
    - {at: 32, u32: [45000, 22500, 11250, 5625]}
    - {at: 48, u32: [3500, 1750, 875, 437]}
    - {at: 64, u32: [498, 498, 497, 496]}
    - {at: 80, f32: [26, 497, 6998, 89999]}
