format: 1
about: The four bounds modes, with indexes and offsets on both sides of their limits.
workgroup: [16, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 64, step: 1}]
  out: {size: 320, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: data, stride: 8, records: 3, bounds: 0}
  - {buffer: data, stride: 8, records: 3, bounds: 1}
  - {buffer: data, stride: 8, records: 1, bounds: 2}
  - {buffer: data, stride: 8, records: 0, bounds: 2}
  - {buffer: data, stride: 8, records: 16, bounds: 3}
code: |
  v_lshlrev_b32 v1, 2, v0
  v_lshrrev_b32 v4, 2, v0
  v_and_b32 v5, 12, v1
  buffer_load_dword v2, v[4:5], s[4:7], 4 idxen offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_load_dword v2, v[4:5], s[8:11], 4 idxen offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
  buffer_load_dword v2, v[4:5], s[12:15], 4 idxen offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  buffer_load_dword v2, v[4:5], s[16:19], 4 idxen offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:192
  buffer_load_dword v2, v[4:5], s[20:23], 4 idxen offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  buffer_store_dword v0, v[4:5], s[4:7], 0 idxen offen
  buffer_store_dword v0, v[4:5], s[16:19], 0 idxen offen
  s_endpgm
expect:
  data:
    u32: [{value: [0, 1], count: 6, step: 4}, {value: 106, count: 58, step: 1}]
  out:
    # mode 0
    - {at: 0, u32: [101, 102, 0, 0, 103, 104, 0, 0, 105, 106, {value: 0, count: 6}]}
    # mode 1
    - {at: 64, u32: [{value: [101, 102, 103, 104], count: 12, step: 2}, 0, 0, 0, 0]}
    # mode 2
    - {at: 128, u32: [{value: [101, 102, 103, 104], count: 16, step: 2}]}
    # mode 2 with no records
    - {at: 192, u32: [{value: 0, count: 16}]}
    # mode 3, the only one that counts soffset
    - {at: 256, u32: [101, 102, 103, 0, 103, 104, 105, 0, 105, 106, 107, 0, 107, 108, 109, 0]}
