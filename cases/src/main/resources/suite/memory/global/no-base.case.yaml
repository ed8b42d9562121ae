format: 1
about: With no base, addtid addresses from 0.
workgroup: [4, 1, 1]
memory:
  low: {base: 0x400, u32: [11, 22, 33, 44]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  global_load_dword_addtid v2, off offset:1024
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [11, 22, 33, 44]}
