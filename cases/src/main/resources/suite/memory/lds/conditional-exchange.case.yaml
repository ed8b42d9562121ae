format: 1
about: Each dword is stored only if its top bit is set, and without that bit.
workgroup: [4, 1, 1]
lds: 32
memory:
  out: {size: 64, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_lshlrev_b32 v2, 3, v0
  v_mov_b32 v4, 1
  v_mov_b32 v5, 2
  ds_write_b64 v2, v[4:5]
  v_lshlrev_b32 v4, 31, v0
  v_and_b32 v5, 2, v0
  v_lshl_or_b32 v5, v5, 30, 7
  ds_condxchg32_rtn_b64 v[6:7], v2, v[4:5]
  ds_read_b64 v[4:5], v2
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v6, v1, s[0:3], 0 offen
  buffer_store_dword v7, v1, s[0:3], 0 offen offset:16
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:32
  buffer_store_dword v5, v1, s[0:3], 0 offen offset:48
  s_endpgm
expect:
  out:
    # returned, low
    - {at: 0, u32: [1, 1, 1, 1]}
    # returned, high
    - {at: 16, u32: [2, 2, 2, 2]}
    # stored, low
    - {at: 32, u32: [1, 0, 1, 0]}
    # stored, high
    - {at: 48, u32: [2, 2, 7, 7]}
