format: 1
about: Masks and fields whose lowest bit decides what a rule may do.
workgroup: [1, 1, 1]
memory:
  data: {u32: [0xffffffff, 0, 0, 0]}
user-data: [{buffer: data}]
code: |
  buffer_load_dword v1, off, s[0:3], 0
  s_waitcnt vmcnt(0)
  v_and_b32 v2, 0x10, v1
  v_and_b32 v5, 0x100, v1
  v_or_b32 v2, v2, v5
  v_and_b32 v3, 0x1fe0, v1
  v_bfe_u32 v3, v3, 4, 8
  v_lshlrev_b32 v4, 4, v1
  v_bfe_u32 v4, v4, 3, 8
  buffer_store_dwordx3 v[2:4], off, s[0:3], 0 offset:4
  s_endpgm
expect:
  data: {at: 4, u32: [0x110, 0xfe, 0xfe]}
