format: 1
about: >
  Slots behind a stack pointer in the private segment's descriptor, which only a load reveals, are
  each lane's own.
workgroup: [4, 1, 1]
scratch: 32
memory:
  pointer: {u32: [256]}
  out: {size: 16, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {address: (scratch)}
  - {u32: [0xffffffff, 0x31c16fac]}
  - {address: pointer}
code: |
  v_lshlrev_b32 v1, 2, v0
  s_load_dword s12, s[8:9], 0
  s_waitcnt lgkmcnt(0)
  s_or_b32 s5, s5, 0x80000000
  v_add_nc_u32 v3, 0x11223300, v0
  buffer_store_dword v3, off, s[4:7], s12 offset:4
  buffer_store_short v0, off, s[4:7], s12 offset:6
  buffer_load_dword v2, off, s[4:7], s12 offset:4
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # buffer_load_dword v2, off, s[4:7], s12 offset:4
    - {at: 0, u32: [0x3300, 0x13301, 0x23302, 0x33303]}
