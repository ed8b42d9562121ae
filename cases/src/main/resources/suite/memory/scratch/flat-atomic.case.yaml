format: 1
about: A flat atomic in the private aperture updates the lane's own aligned dword.
workgroup: [4, 1, 1]
scratch: 16
memory:
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  scratch_store_dword v1, v3, off
  s_waitcnt_vscnt null, 0
  s_mov_b64 s[8:9], src_private_base
  v_add_nc_u32 v4, v1, v0
  v_mov_b32 v5, s9
  flat_atomic_add v2, v[4:5], v3 glc
  s_waitcnt 0
  scratch_load_dword v3, v1, off
  s_waitcnt 0
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:16
  s_endpgm
expect:
  out:
    # returned
    - {at: 0, u32: [100, 101, 102, 103]}
    # stored
    - {at: 16, u32: [200, 202, 204, 206]}
