format: 1
about: 64-bit sums carry between their halves while all lanes add at once.
workgroup: [40, 1, 1]
lds: 8
memory:
  total:
    u64: [0]
  out: {size: 320, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: total}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v4, 0
  v_mov_b32 v5, 0
  v_not_b32 v2, v0
  v_mov_b32 v3, 1
  buffer_atomic_add_x2 v[2:3], off, s[4:7], 0
  s_mov_b32 s12, exec_lo
  v_cmpx_eq_u32 0, v0
  ds_write_b64 v4, v[4:5]
  s_mov_b32 exec_lo, s12
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_add_u64 v4, v[2:3]
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b64 v[2:3], v4
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:160
  s_endpgm
expect:
  total:
    u64: [0x4ffffffccc]
  out:
    # the sum in LDS
    - {at: 0, u32: [{value: 0xfffffccc, count: 40}]}
    # its high half
    - {at: 160, u32: [{value: 79, count: 40}]}
