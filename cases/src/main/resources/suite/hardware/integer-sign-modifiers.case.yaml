format: 1
about: >
  neg and abs act on bit 31 of the sources of a few integer opcodes, which ignore clamp and omod.
  op_sel picks the byte that holds an alignment.
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0xa5, 0x12345678, 4,
      0xa5, 0xf2345678, 1,
      0xa5, 0x12345678, 0x80004,
      0xa5, 0x12345678, 4,
      3, 4, 5,
      0x1234, 0x100]
  out: {size: 24, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_alignbit_b32 v10, v2, -v3, v4
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:12
  s_waitcnt vmcnt(0)
  v_alignbyte_b32 v10, v2, |v3|, v4 clamp mul:2
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_alignbit_b32 v10, v2, v3, v4 op_sel:[0,1,0,0]
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:36
  s_waitcnt vmcnt(0)
  v_alignbit_b32 v10, v2, v3, v4 op_sel:[0,0,0,1]
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:48
  s_waitcnt vmcnt(0)
  v_lshl_add_u32 v10, v2, v3, -v4
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:60
  s_waitcnt vmcnt(0)
  v_mov_b32 v10, 0
  v_mul_lo_u16 v10, v2, v3 clamp
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  s_endpgm
expect:
  out:
    u32: [
      0x59234567,  # bit 31 flipped
      0xa5723456,  # bit 31 cleared
      0xa5123456,  # the count is byte 2
      0x45670000,  # moved up by a half
      0x80000035,  # no negation of the number
      0x3400,      # no saturation
    ]
