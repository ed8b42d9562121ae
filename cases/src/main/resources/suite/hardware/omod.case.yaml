format: 1
about: >
  omod turns a zero into +0 but keeps the sign of what it makes underflow. The cube opcodes and
  the f32 approximations but sin obey it in every denormal mode.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x80c00000, 0x3f800000,
      0x80000000, 0x3f800000,
      0x7f400000, 0,
      0x42fe0000,
      0x41000000,
      0x41800000,
      0x40400000, 0x3f800000,
      0x3e800000,
      0x40000000,
      0x40000000, 0xbf800000]
  out: {size: 40, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_mul_f32 v10, v2, v3 div:2
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_mul_f32 v10, v2, v3 mul:4
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  s_round_mode 3
  v_add_f32 v10, v2, v3 mul:2
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dword v2, off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_exp_f32 v10, v2 mul:4
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dword v2, off, s[0:3], 0 offset:28
  s_waitcnt vmcnt(0)
  s_denorm_mode 15
  v_rcp_f32 v10, v2 mul:4
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dword v2, off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_sqrt_f32 v10, v2 div:2
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  v_cubema_f32 v10, v2, v3, v3 div:2
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dword v2, off, s[0:3], 0 offset:44
  s_waitcnt vmcnt(0)
  v_sin_f32 v10, v2 mul:2
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  buffer_load_dword v2, off, s[0:3], 0 offset:48
  s_waitcnt vmcnt(0)
  v_mul_f32 v10, v2, v2 mul:2
  buffer_store_dword v10, off, s[4:7], 0 offset:32
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:52
  s_waitcnt vmcnt(0)
  v_cvt_pkrtz_f16_f32_e64 v10, v2, v3 clamp
  buffer_store_dword v10, off, s[4:7], 0 offset:36
  s_endpgm
expect:
  out:
    u32: [
      0x80000000,  # an underflow
      0,           # a zero
      0x7f7fffff,  # an overflow rounds by the mode
      0x7f800000,  # but an approximation's is infinite
      0x3f000000,  # denormals are kept from here on
      0x40000000,  # half of 4
      0x40400000,  # half of 6
      0x3f800000,  # ignored
      0x40800000,  # ignored
      0xbc004000,  # this opcode ignores clamp too
    ]
