format: 1
about: From an exponent field of 1968 on, the digits of 2/pi come scaled by 2^128.
workgroup: [2, 1, 1]
memory:
  in: {u64: [0x7af0000000000000, 0x7b00000000000000]}
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  v_lshlrev_b32 v0, 3, v0
  buffer_load_dwordx2 v[2:3], v0, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
  v_trig_preop_f64 v[2:3], v[2:3], 0
  buffer_store_dwordx2 v[2:3], v0, s[4:7], 0 offen
  s_endpgm
expect:
  out: {u64: [0x084ba7a31fb34f2f, 0x10374f463f669e5f]}
