format: 1
about: >
  An unmapped store or atomic changes nothing, and is recorded as a fault. The odd lanes are off by
  4 GiB.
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
  flat_store_dword v[4:5], v0
  s_waitcnt_vscnt null, 0
  global_atomic_add v2, v[4:5], v0, off glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  data:
    u32: [0, 101, 4, 103, 8, 105, 12, 107]
  out:
    # global_atomic_add v2, v[4:5], v0, off glc
    - {at: 0, u32: [0, 0, 2, 0, 4, 0, 6, 0]}
