format: 1
about: >
  The rotate and FFT modes of ds_swizzle, with and without a mask of lane bits that stay.
memory:
  out: {size: 768, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  ds_swizzle_b32 v2, v3 offset:0xc060
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  ds_swizzle_b32 v2, v3 offset:0xc460
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  ds_swizzle_b32 v2, v3 offset:0xc038
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  ds_swizzle_b32 v2, v3 offset:0xc4a1
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
  ds_swizzle_b32 v2, v3 offset:0xe000
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
  ds_swizzle_b32 v2, v3 offset:0xe018
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:640
  s_endpgm
expect:
  out:
    # ds_swizzle_b32 v2, v3 offset:0xc060
    - {at: 0, u32: [{value: 103, count: 29, step: 1}, 100, 101, 102]}
    # ds_swizzle_b32 v2, v3 offset:0xc460
    - {at: 128, u32: [129, 130, 131, {value: 100, count: 29, step: 1}]}
    # ds_swizzle_b32 v2, v3 offset:0xc038
    - at: 256
      u32: [
        101, 102, 103, 104, 105, 106, 107, 100, 109, 110, 111, 112, 113, 114, 115, 108, 117, 118,
        119, 120, 121, 122, 123, 116, 125, 126, 127, 128, 129, 130, 131, 124]
    # ds_swizzle_b32 v2, v3 offset:0xc4a1
    - at: 384
      u32: [
        126, 129, 128, 131, 130, 101, 100, 103, 102, 105, 104, 107, 106, 109, 108, 111, 110, 113,
        112, 115, 114, 117, 116, 119, 118, 121, 120, 123, 122, 125, 124, 127]
    # ds_swizzle_b32 v2, v3 offset:0xe000
    - at: 512
      u32: [
        100, 116, 108, 124, 104, 120, 112, 128, 102, 118, 110, 126, 106, 122, 114, 130, 101, 117,
        109, 125, 105, 121, 113, 129, 103, 119, 111, 127, 107, 123, 115, 131]
    # ds_swizzle_b32 v2, v3 offset:0xe018
    - at: 640
      u32: [
        100, 104, 102, 106, 101, 105, 103, 107, 108, 112, 110, 114, 109, 113, 111, 115, 116, 120,
        118, 122, 117, 121, 119, 123, 124, 128, 126, 130, 125, 129, 127, 131]
