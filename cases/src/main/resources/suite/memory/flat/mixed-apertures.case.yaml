format: 1
about: One flat access reaches LDS in some lanes, scratch in others and global memory in the rest.
workgroup: [12, 1, 1]
lds: 48
scratch: 48
memory:
  data: {size: 48}
  out: {size: 144, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: data}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, 0
  ds_write_b32 v1, v2
  scratch_store_dword v1, v2, off
  s_waitcnt 0
  s_waitcnt_vscnt null, 0
  s_mov_b64 s[10:11], src_shared_base
  s_mov_b64 s[12:13], src_private_base
  v_mov_b32 v4, v1
  v_mov_b32 v5, s11
  v_cmpx_le_u32 4, v0
  v_mov_b32 v5, s13
  v_cmpx_le_u32 8, v0
  v_add_co_u32 v4, vcc_lo, s4, v1
  v_add_co_ci_u32 v5, vcc_lo, s5, 0, vcc_lo
  s_mov_b32 exec_lo, 0xfff
  v_add_nc_u32 v3, 100, v0
  flat_store_dword v[4:5], v3
  s_waitcnt 0
  s_waitcnt_vscnt null, 0
  flat_load_dword v2, v[4:5]
  s_waitcnt 0
  buffer_store_dword v2, v1, s[0:3], 0 offen
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:48
  scratch_load_dword v2, v1, off
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
  s_endpgm
expect:
  data:
    u32: [{value: 0, count: 8}, 108, 109, 110, 111]
  out:
    # flat_load_dword v2, v[4:5]
    - {at: 0, u32: [{value: 100, count: 12, step: 1}]}
    # ds_read_b32 v2, v1
    - {at: 48, u32: [100, 101, 102, 103, {value: 0, count: 8}]}
    # scratch_load_dword v2, v1, off
    - {at: 96, u32: [0, 0, 0, 0, 104, 105, 106, 107, 0, 0, 0, 0]}
