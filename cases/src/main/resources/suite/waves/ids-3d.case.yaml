format: 1
about: Local and group ids along three axes, with lanes numbered x fastest.
workgroup: [5, 3, 3]
groups: [2, 3, 2]
memory:
  out: {size: 2160, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mul_i32 s10, s6, 3
  s_add_u32 s10, s10, s5
  s_lshl1_add_u32 s10, s10, s4
  v_mad_u32_u24 v3, v2, 3, v1
  v_mad_u32_u24 v3, v3, 5, v0
  v_mad_u32_u24 v1, s10, 45, v3
  v_lshlrev_b32 v1, 2, v1
  v_mbcnt_lo_u32_b32 v2, -1, 0
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # each lane's number in its wave, at the place that its ids give
    - at: 0
      u32: [
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1},
        {value: 0, count: 32, step: 1}, {value: 0, count: 13, step: 1}]
