format: 1
about: >
  The sources conflict on what M0 adds to a counter's address, and on what a store with equal
  offsets keeps. A value that no reading gives is wrong.
workgroup: [1, 1, 1]
lds: 32
memory:
  out: {size: 16, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_mov_b32 v1, 31
  v_mov_b32 v2, 47
  v_mov_b32 v3, 59
  v_mov_b32 v4, 73
  ds_write_b128 v0, v[1:4]
  s_mov_b32 m0, 0x80004
  ds_append v5 offset:4
  ds_write2_b64 v0, v[1:2], v[3:4] offset0:3 offset1:3
  ds_read_b64 v[6:7], v0 offset:24
  ds_read_b32 v8, v0
  s_waitcnt lgkmcnt(0)
  buffer_store_dwordx4 v[5:8], off, s[0:3], 0
  s_endpgm
expect:
  out:
    u32: [
      any,  # 47, or 59 with M0's low half, or 73 with its high half
      any,  # 31, or 59
      any,  # 47, or 73
      31,   # no reading drops the offset
    ]
