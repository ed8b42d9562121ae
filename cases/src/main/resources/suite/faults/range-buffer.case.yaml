format: 1
about: Past the end of a buffer, loads give 0, stores vanish and atomics return 0, dword by dword.
workgroup: [8, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 12, step: 1}]
  out: {size: 160, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: data, records: 22}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:32
  buffer_load_ushort v2, v1, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
  v_or_b32 v4, 0x80000000, v1
  buffer_load_dword v2, v4, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
  buffer_store_dword v0, v4, s[4:7], 0 offen
  v_mov_b32 v2, 50
  buffer_atomic_add v2, v1, s[4:7], 0 offen glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  buffer_store_dword v0, v1, s[4:7], 0 offen offset:12
  s_endpgm
expect:
  data:
    u32: [150, 151, 152, 0, 1, {value: 105, count: 7, step: 1}]
  out:
    # buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen
    - {at: 0, u32: [{value: 100, count: 5, step: 1}, 0, 0, 0]}
    # its second dword
    - {at: 32, u32: [101, 102, 103, 104, 0, 0, 0, 0]}
    # buffer_load_ushort v2, v1, s[4:7], 0 offen
    - {at: 64, u32: [{value: 100, count: 6, step: 1}, 0, 0]}
    # a huge offset
    - {at: 96, u32: [{value: 0, count: 8}]}
    # buffer_atomic_add v2, v1, s[4:7], 0 offen glc
    - {at: 128, u32: [{value: 100, count: 5, step: 1}, 0, 0, 0]}
