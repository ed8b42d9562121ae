format: 1
about: >
  A d16 load saturates an integer, and a d16 store extends one by its sign or with zeros.
workgroup: [1, 1, 1]
memory:
  in: {u32: [0x1234abcd, 0xfedc0001]}
  wide: {size: 8, fill: 0xdeadbeef}
  out: {size: 32, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: in, format: 62}
  - {buffer: in, format: 63}
  - {buffer: wide, format: 62, select: xy01}
  - {buffer: wide, format: 63, select: xy01}
  - {buffer: in, format: 20, records: 4}
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v3, 0x8001c003
  buffer_load_format_d16_xy v2, off, s[4:7], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_load_format_d16_xy v2, off, s[8:11], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:4
  buffer_store_format_d16_xy v3, off, s[12:15], 0
  buffer_load_dword v2, off, s[12:15], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
  buffer_load_dword v2, off, s[12:15], 0 offset:4
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:12
  buffer_store_format_d16_xy v3, off, s[16:19], 0
  buffer_load_dword v2, off, s[12:15], 0
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:16
  buffer_load_dword v2, off, s[12:15], 0 offset:4
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:20
  buffer_load_format_xyzw v[4:7], off, s[20:23], 0
  s_waitcnt vmcnt(0)
  v_mov_b32 v2, v7
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:24
  buffer_load_format_xyzw v[4:7], off, s[20:23], 0 offset:4
  s_waitcnt vmcnt(0)
  v_mov_b32 v2, v7
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:28
  s_endpgm
expect:
  out:
    # loaded as uint
    - {at: 0, u32: [0xffffffff]}
    # loaded as sint
    - {at: 4, u32: [0x80007fff]}
    # stored as uint, x
    - {at: 8, u32: [0xc003]}
    # y
    - {at: 12, u32: [0x8001]}
    # stored as sint, x
    - {at: 16, u32: [0xffffc003]}
    # y
    - {at: 20, u32: [0xffff8001]}
    # a w that the format lacks, in range
    - {at: 24, u32: [0x1234abcd]}
    # a w that the format lacks, out of range
    - {at: 28, u32: [0]}
