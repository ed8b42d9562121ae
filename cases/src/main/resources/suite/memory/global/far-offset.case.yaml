format: 1
about: >
  A lane's offset from a scalar base is unsigned, also from 2 GiB up.
workgroup: [4, 1, 1]
memory:
  in: {u32: [11, 22, 33, 44]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: in}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_sub_u32 s4, s4, 0x80000000
  s_subb_u32 s5, s5, 0
  v_or_b32 v3, 0x80000000, v1
  global_load_dword v2, v3, s[4:5]
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # global_load_dword v2, v3, s[4:5]
    - {at: 0, u32: [11, 22, 33, 44]}
