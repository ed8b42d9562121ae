format: 1
about: A mask of 64 lanes is compared with zero when it is empty, and when only its high half has a lane.
wave: 64
workgroup: [64, 1, 1]
memory:
  in: {u32: [64, 40]}
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  s_buffer_load_dwordx2 s[10:11], s[0:3], 0
  s_waitcnt lgkmcnt(0)
  v_cmp_eq_u32 vcc, s10, v0
  s_cmp_eq_u64 vcc, 0
  s_cselect_b32 s12, 11, 22
  v_cmp_eq_u32 vcc, s11, v0
  s_cmp_eq_u64 vcc, 0
  s_cselect_b32 s13, 11, 22
  v_mov_b32 v1, s12
  v_mov_b32 v2, s13
  s_mov_b64 exec, 1
  buffer_store_dwordx2 v[1:2], off, s[4:7], 0
  s_endpgm
expect:
  out: {u32: [11, 22]}
