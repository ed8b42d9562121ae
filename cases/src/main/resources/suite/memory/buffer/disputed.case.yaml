format: 1
about: >
  Without add-tid, the sources agree only that the start of an indexed access swizzles. A second
  dword, and an access with no index, each have two permitted addresses.
workgroup: [10, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 64, step: 1}]
  out: {size: 120, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: data, stride: 12, swizzle: true, index-stride: 8}
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx2 v[2:3], v0, s[4:7], 0 idxen offset:4
  buffer_load_dword v4, off, s[4:7], 0 offset:8
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:40
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:80
  s_endpgm
expect:
  out:
    - {at: 0, u32: [{value: 108, count: 8, step: 1}, 132, 133]}
