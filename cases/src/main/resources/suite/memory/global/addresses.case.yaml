format: 1
about: Addresses carry across 4 GiB, offsets are signed, and lanes may reach far-apart regions.
workgroup: [8, 1, 1]
memory:
  across: {base: 0x2fffffff0, u32: [{value: 100, count: 16, step: 1}]}
  low: {base: 0x1000, u32: [7]}
  high: {base: 0xffff800000001000, u32: [9]}
  pointers: {table: [{address: low}, {address: high}]}
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: across, offset: 16}, {address: pointers}]
code: |
  v_lshlrev_b32 v1, 2, v0
  global_load_dword v2, v1, s[4:5] offset:-12
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_sub_u32 s10, s4, 14
  s_subb_u32 s11, s5, 0
  global_load_dword v2, v1, s[10:11]
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
  global_load_dword_addtid v2, s[4:5] offset:4
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
  v_and_b32 v3, 8, v1
  global_load_dwordx2 v[4:5], v3, s[6:7]
  s_waitcnt vmcnt(0)
  global_load_dword v2, v[4:5], off
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:96
  global_store_dword_addtid v0, s[4:5] offset:-8
  s_endpgm
expect:
  across:
    u32: [100, 101, {value: 0, count: 8, step: 1}, {value: 110, count: 6, step: 1}]
  out:
    # global_load_dword v2, v1, s[4:5] offset:-12
    - {at: 0, u32: [{value: 101, count: 8, step: 1}]}
    # one dword lies across the boundary
    - {at: 32, u32: [{value: 0x650000, count: 8, step: 0x10000}]}
    # global_load_dword_addtid v2, s[4:5] offset:4
    - {at: 64, u32: [{value: 105, count: 8, step: 1}]}
    # global_load_dword v2, v[4:5], off
    - {at: 96, u32: [7, 7, 9, 9, 7, 7, 9, 9]}
