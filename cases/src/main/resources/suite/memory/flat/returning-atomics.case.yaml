format: 1
about: One flat atomic gives each lane the old value of its own aperture.
workgroup: [3, 1, 1]
lds: 4
scratch: 4
memory:
  data: {u32: [100]}
  addresses: {table: [{u32: [0, 0x10000000, 0, 0x20000000]}, {address: data}]}
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: addresses, stride: 8}, {buffer: out, stride: 4}]
code: |
  buffer_load_dwordx2 v[4:5], v0, s[0:3], 0 idxen
  v_add_nc_u32 v2, 10, v0
  s_waitcnt vmcnt(0)
  flat_store_dword v[4:5], v2
  s_waitcnt_vscnt null, 0
  flat_atomic_add v3, v[4:5], v2 glc
  s_waitcnt 0
  buffer_store_dword v3, v0, s[4:7], 0 idxen
  s_endpgm
expect:
  data: {u32: [24]}
  out: {u32: [10, 11, 12]}
