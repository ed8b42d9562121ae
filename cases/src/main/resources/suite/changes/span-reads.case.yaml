format: 1
about: Adjacent dwords are loaded from one address, at every alignment.
workgroup: [4, 1, 1]
memory:
  in: {u8: [{value: 1, count: 32, step: 1}]}
  out: {size: 48, fill: 0xdeadbeef}
user-data: [{address: in}, {address: out}]
code: |
  global_load_dwordx2 v[1:2], v0, s[0:1]
  global_load_dword v3, v0, s[0:1] offset:12
  v_mul_u32_u24 v4, 12, v0
  s_waitcnt vmcnt(0)
  global_store_dwordx3 v4, v[1:3], s[2:3]
  s_endpgm
expect:
  out:
    u32: [
      0x04030201, 0x08070605, 0x100f0e0d,
      0x05040302, 0x09080706, 0x11100f0e,
      0x06050403, 0x0a090807, 0x1211100f,
      0x07060504, 0x0b0a0908, 0x13121110]
