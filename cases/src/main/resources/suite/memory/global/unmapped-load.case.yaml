format: 1
about: An unmapped load gives 0 and is recorded as a fault. The odd lanes are off by 4 GiB.
workgroup: [8, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 8, step: 1}]
  out: {size: 32, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: data}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_and_b32 v5, 1, v0
  v_add_co_u32 v4, vcc_lo, s4, v1
  v_add_co_ci_u32 v5, vcc_lo, s5, v5, vcc_lo
  global_load_dword v2, v[4:5], off
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  data:
    u32: [{value: 100, count: 8, step: 1}]
  out:
    # global_load_dword v2, v[4:5], off
    - {at: 0, u32: [100, 0, 102, 0, 104, 0, 106, 0]}
