about: >
  A product is a hair less, or a hair more, than half the addend's last place, in every sign and for an even and
  an odd addend. Rounding the product first makes it a tie.
workgroup: [16, 1, 1]
memory:
  a: {u32: [{value: 0x3f800001, count: 8}, {value: 0x3f800800, count: 8}]}
  b:
    u32: [
      0x337ffffe, 0xb37ffffe, 0xb37ffffe, 0x337ffffe, 0x337ffffe, 0xb37ffffe, 0xb37ffffe, 0x337ffffe,
      0x337ff001, 0xb37ff001, 0xb37ff001, 0x337ff001, 0x337ff001, 0xb37ff001, 0xb37ff001, 0x337ff001]
  c:
    u32: [
      0x3fc00000, 0xbfc00000, 0x3fc00000, 0xbfc00000, 0x3fc00001, 0xbfc00001, 0x3fc00001, 0xbfc00001,
      0x3fc00000, 0xbfc00000, 0x3fc00000, 0xbfc00000, 0x3fc00001, 0xbfc00001, 0x3fc00001, 0xbfc00001]
  out: {size: 64, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: a}, {buffer: b}, {buffer: c}]
code: |
  v_lshlrev_b32 v8, 2, v0
  buffer_load_dword v1, v8, s[4:7], 0 offen
  buffer_load_dword v2, v8, s[8:11], 0 offen
  buffer_load_dword v3, v8, s[12:15], 0 offen
  s_waitcnt vmcnt(0)
  v_fma_f32 v4, v1, v2, v3
  buffer_store_dword v4, v8, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    u32: [
      0x3fc00000, 0xbfc00000, 0x3fc00000, 0xbfc00000, 0x3fc00001, 0xbfc00001, 0x3fc00001, 0xbfc00001,
      0x3fc00001, 0xbfc00001, 0x3fbfffff, 0xbfbfffff, 0x3fc00002, 0xbfc00002, 0x3fc00000, 0xbfc00000]
