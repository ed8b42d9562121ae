format: 1
about: >
  A descriptor may end in VCC, s_sethalt 0 does nothing, and s_setkill ends the wave whatever its
  operand.
workgroup: [1, 1, 1]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mov_b64 s[104:105], s[0:1]
  s_mov_b32 vcc_lo, 4
  s_mov_b32 vcc_hi, s3
  v_mov_b32 v1, 7
  s_sethalt 0
  buffer_store_dword v1, off, s[104:107], 0
  buffer_store_dword v1, off, s[104:107], 0 offset:4
  s_setkill 0
  buffer_store_dword v1, off, s[0:3], 0 offset:8
  s_endpgm
expect:
  # The second store is past the four bytes that vcc_lo allows.
  out: {u32: [7, 0xdeadbeef, 0xdeadbeef]}
