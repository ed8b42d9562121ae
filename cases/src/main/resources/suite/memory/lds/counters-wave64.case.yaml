format: 1
about: >
  Append and consume count the active lanes of both halves of a wave64.
wave: 64
lds: 4
memory:
  out: {size: 512, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_mov_b32 m0, 0
  v_mov_b32 v3, 0
  v_mov_b32 v4, 100
  v_cmpx_eq_u32 0, v0
  ds_write_b32 v3, v4
  s_mov_b32 exec_lo, 7
  s_mov_b32 exec_hi, 0x1f0
  ds_append v2
  s_mov_b64 exec, -1
  ds_consume v2
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  ds_read_b32 v2, v3
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  s_endpgm
expect:
  out:
    # after 3 + 5 lanes appended
    - {at: 0, u32: [{value: 108, count: 64}]}
    # after all consumed
    - {at: 256, u32: [{value: 44, count: 64}]}
