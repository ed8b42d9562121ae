format: 1
about: >
  The stride has 14 unsigned bits, and bounds mode 0 asks only where an element starts.
workgroup: [4, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 2052, step: 1}]
  out: {size: 32, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: data, stride: 8196, records: 2}
  - {buffer: data, stride: 6, records: 1, bounds: 0}
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v0, s[4:7], 0 idxen
  buffer_load_dword v3, v1, s[8:11], 0 offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:16
  s_endpgm
expect:
  out:
    # two records, 2,049 dwords apart
    - {at: 0, u32: [100, 2149, 0, 0]}
    # the dword at offset 4 ends past the stride
    - {at: 16, u32: [100, 101, 0, 0]}
