format: 1
about: In a forward permute, each half of a wave64 goes by its own addresses and its own EXEC.
wave: 64
memory:
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  v_mov_b32 v2, 7
  ; The lower half sends to itself, and the upper one a lane up. Three bytes more change nothing.
  v_lshrrev_b32 v4, 5, v0
  v_lshl_add_u32 v4, v4, 2, v1
  s_mov_b32 exec_hi, 0xffff
  ds_permute_b32 v2, v4, v3 offset:3
  s_waitcnt lgkmcnt(0)
  s_mov_b64 exec, -1
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    u32: [{value: 100, count: 32, step: 1}, 0, {value: 132, count: 15, step: 1}, {value: 7, count: 16}]
