format: 1
about: Swizzled buffers interleave records dword by dword; add-tid adds the lane to the index.
workgroup: [20, 1, 1]
memory:
  data:
    u32: [{value: 100, count: 128, step: 1}]
  out: {size: 480, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: data, stride: 12, swizzle: true, index-stride: 8}
  - {buffer: data, stride: 8, swizzle: true, index-stride: 16, add-tid: true, bounds: 3, records: 18}
  - {buffer: data, stride: 8, add-tid: true}
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v0, s[4:7], 0 idxen offset:4
  buffer_load_dword v3, v0, s[4:7], 0 idxen offset:8
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:80
  buffer_load_dwordx2 v[2:3], off, s[8:11], 16 offset:4
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:160
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:240
  buffer_load_dword v2, v0, s[12:15], 0 idxen
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:320
  buffer_load_dwordx2 v[2:3], off, s[8:11], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:400
  buffer_store_byte v0, v0, s[4:7], 0 idxen offset:9
  s_endpgm
expect:
  data:
    u32: [
      {value: 100, count: 17, step: 1}, {value: 373, count: 7, step: 257},
      {value: 124, count: 16, step: 1}, {value: 2188, count: 8, step: 257},
      {value: 148, count: 16, step: 1}, 0x10a4, 0x11a5, 0x12a6, 0x13a7,
      {value: 168, count: 60, step: 1}]
  out:
    # buffer_load_dword v2, v0, s[4:7], 0 idxen offset:4
    - at: 0
      u32: [{value: 108, count: 8, step: 1}, {value: 132, count: 8, step: 1}, 156, 157, 158, 159]
    # the record's next dword
    - at: 80
      u32: [{value: 116, count: 8, step: 1}, {value: 140, count: 8, step: 1}, 164, 165, 166, 167]
    # buffer_load_dwordx2 v[2:3], off, s[8:11], 16 offset:4
    - {at: 160, u32: [{value: 120, count: 16, step: 1}, 152, 153, 0, 0]}
    # its second dword is past the stride
    - {at: 240, u32: [{value: 0, count: 20}]}
    # buffer_load_dword v2, v0, s[12:15], 0 idxen
    - {at: 320, u32: [{value: 100, count: 20, step: 4}]}
    # under add-tid, a second dword swizzles too
    - {at: 400, u32: [{value: 116, count: 16, step: 1}, 148, 149, 0, 0]}
