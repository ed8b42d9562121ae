format: 1
about: >
  A formatted access is in or out of range as a whole; out of range, a select of 1 still gives 1.
workgroup: [4, 1, 1]
memory:
  data:
    u16: [{value: 1, count: 16, step: 1}]
  out: {size: 32, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: data, records: 20, format: 69, select: xy01}
  - {buffer: data, records: 20, format: 69}
code: |
  v_lshlrev_b32 v1, 2, v0
  v_lshlrev_b32 v3, 3, v0
  buffer_load_format_xyzw v[4:7], v3, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, v1, s[0:3], 0 offen
  buffer_store_dword v7, v1, s[0:3], 0 offen offset:16
  buffer_store_format_xyzw v[4:7], v3, s[8:11], 0 offen
  s_endpgm
expect:
  data:
    u16: [1, 2, 0, 1, 5, 6, 0, 1, {value: 9, count: 8, step: 1}]
  out:
    # x
    - {at: 0, u32: [1, 5, 0, 0]}
    # w
    - {at: 16, u32: [1, 1, 1, 1]}
