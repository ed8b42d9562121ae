format: 1
about: Each workgroup has its own LDS, and its waves share global memory across a barrier.
workgroup: [64, 1, 1]
groups: [3, 1, 1]
lds: 4
memory:
  shared: {size: 768}
  out: {size: 1536, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: shared}]
code: |
  v_lshl_add_u32 v4, s8, 6, v0
  v_lshlrev_b32 v1, 2, v4
  v_mov_b32 v5, 0
  v_cmpx_eq_u32 0, v0
  ds_write_b32 v5, v5
  s_mov_b32 exec_lo, -1
  buffer_store_dword v4, v1, s[4:7], 0 offen
  s_waitcnt 0
  s_waitcnt_vscnt null, 0
  s_barrier
  buffer_gl0_inv
  buffer_gl1_inv
  ds_add_u32 v5, v4
  v_xor_b32 v3, 252, v1
  buffer_load_dword v2, v3, s[4:7], 0 offen
  s_waitcnt 0
  s_barrier
  ds_read_b32 v3, v5
  s_waitcnt 0
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:768
  s_endpgm
expect:
  out:
    # the other wave's stores
    - at: 0
      u32: [
        {value: 63, count: 64, step: -1}, {value: 127, count: 64, step: -1},
        {value: 191, count: 64, step: -1}]
    # the group's sum
    - at: 768
      u32: [{value: 2016, count: 64}, {value: 0x17e0, count: 64}, {value: 0x27e0, count: 64}]
