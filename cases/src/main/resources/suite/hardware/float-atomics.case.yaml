format: 1
about: >
  Float atomics flush by the mode and always quiet a signalling NaN, the operand before the old
  value. They never obey the rounding mode.
lds: 4
workgroup: [1, 1, 1]
memory:
  in:
    u32: [
      0x345, 0xbf800000,
      0x40000000, 0xff800abc,
      0x7fc00abc, 0x7fc00def,
      0x7fc00abc, 0x7f800def,
      0x345, 0x80000000, 0x678,
      0x3f800000, 0x80000345,
      0x7f800abc, 0x40000000,
      0x345, 0x111,
      0x3f800000, 0x2b800000]
  out: {size: 36, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}]
code: |
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:0
  s_waitcnt vmcnt(0)
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_max_f32 v8, v3
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:0
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:8
  s_waitcnt vmcnt(0)
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_min_f32 v8, v3
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:4
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:16
  s_waitcnt vmcnt(0)
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_max_f32 v8, v3
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:8
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:24
  s_waitcnt vmcnt(0)
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_add_f32 v8, v3
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:12
  buffer_load_dwordx3 v[2:4], off, s[0:3], 0 offset:32
  s_waitcnt vmcnt(0)
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_cmpst_f32 v8, v3, v4
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:16
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:44
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, off, s[4:7], 0 offset:20
  buffer_atomic_fmin v3, off, s[4:7], 0 offset:20
  buffer_load_dword v10, off, s[4:7], 0 offset:20 glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:20
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:52
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, off, s[4:7], 0 offset:24
  buffer_atomic_fmax v3, off, s[4:7], 0 offset:24
  buffer_load_dword v10, off, s[4:7], 0 offset:24 glc
  s_waitcnt vmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:24
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:60
  s_waitcnt vmcnt(0)
  s_denorm_mode 15
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_add_f32 v8, v3
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:28
  buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:68
  s_waitcnt vmcnt(0)
  s_round_mode 1
  v_mov_b32 v8, 0
  ds_write_b32 v8, v2
  ds_add_f32 v8, v3
  ds_read_b32 v10, v8
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v10, off, s[4:7], 0 offset:32
  s_endpgm
expect:
  out:
    u32: [
      0,           # the old value wins, flushed
      0xffc00abc,  # a signalling operand is stored
      0x7fc00def,  # a quiet old value is replaced
      0x7fc00def,  # the operand's NaN comes first
      0x678,       # flushed, they are equal; the new value stays
      0x80000000,  # the operand wins, flushed
      0x7fc00abc,  # a signalling old value stays
      0x456,       # denormals are kept
      0x3f800000,  # still to nearest
    ]
