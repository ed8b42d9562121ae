format: 1
about: >
  Permutes and swizzles move values within each run of 32 lanes, and read 0 from inactive ones.
memory:
  out: {size: 1408, fill: 0xdeadbeef}
user-data: [{buffer: out}, 0x89abcdef, 0x00112233]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
parts:
  v_permlane16_b32 v2, v3, s4, s5:
    code: |
      v_permlane16_b32 v2, v3, s4, s5
      buffer_store_dword v2, v1, s[0:3], 0 offen
      v_permlanex16_b32 v2, v3, s4, s5
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
    expect:
      out:
        - at: 0
          u32: [
            {value: 115, count: 8, step: -1}, {value: [103, 103], count: 8, step: -1},
            {value: 131, count: 8, step: -1}, {value: [119, 119], count: 8, step: -1}]
        # v_permlanex16_b32 v2, v3, s4, s5
        - at: 128
          u32: [
            {value: 131, count: 8, step: -1}, {value: [119, 119], count: 9, step: -1},
            {value: 114, count: 7, step: -1}, {value: [103, 103], count: 8, step: -1}]
  ds_bpermute_b32 v2, v1, v3 offset:21:
    code: |
      ds_bpermute_b32 v2, v1, v3 offset:21
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
    expect:
      out:
        - {at: 256, u32: [{value: 105, count: 27, step: 1}, {value: 100, count: 5, step: 1}]}
  ds_permute_b32 v2, v1, v3 offset:20:
    code: |
      ds_permute_b32 v2, v1, v3 offset:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
    expect:
      out:
        - {at: 384, u32: [{value: 127, count: 5, step: 1}, {value: 100, count: 27, step: 1}]}
  ds_permute_b32 where of two senders the higher wins; with none a lane gets 0:
    code: |
      v_lshlrev_b32 v4, 1, v1
      ds_permute_b32 v2, v4, v3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
    expect:
      out:
        - at: 512
          u32: [
            116, 0, 117, 0, 118, 0, 119, 0, 120, 0, 121, 0, 122, 0, 123, 0, 124, 0, 125, 0, 126, 0, 127,
            0, 128, 0, 129, 0, 130, 0, 131, 0]
  ds_swizzle_b32 v2, v3 offset:swizzle(QUAD_PERM,2,2,0,1):
    code: |
      ds_swizzle_b32 v2, v3 offset:swizzle(QUAD_PERM,2,2,0,1)
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:640
    expect: {out: {at: 640, u32: [{value: [102, 102, 100, 101], count: 32, step: 4}]}}
  ds_swizzle_b32 v2, v3 offset:swizzle(SWAP,16):
    code: |
      ds_swizzle_b32 v2, v3 offset:swizzle(SWAP,16)
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
    expect:
      out:
        - {at: 768, u32: [{value: 116, count: 16, step: 1}, {value: 100, count: 16, step: 1}]}
  ds_swizzle_b32 v2, v3 offset:swizzle(BROADCAST,8,3):
    code: |
      ds_swizzle_b32 v2, v3 offset:swizzle(BROADCAST,8,3)
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:896
    expect:
      out:
        - {at: 896, u32: [{value: [103, 103, 103, 103, 103, 103, 103, 103], count: 32, step: 8}]}
  ds_swizzle_b32 v2, v3 offset:swizzle(REVERSE,32):
    code: |
      ds_swizzle_b32 v2, v3 offset:swizzle(REVERSE,32)
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1024
    expect: {out: {at: 1024, u32: [{value: 131, count: 32, step: -1}]}}
  ds_bpermute_b32 and its like, with every fourth lane off:
    code: |
      v_mov_b32 v2, 7
      v_mov_b32 v4, 7
      s_mov_b32 exec_lo, 0xeeeeeeee
      ds_bpermute_b32 v2, v1, v3 offset:4
      ds_swizzle_b32 v4, v3 offset:swizzle(SWAP,1)
      s_waitcnt lgkmcnt(0)
      s_mov_b32 exec_lo, -1
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1152
      buffer_store_dword v4, v1, s[0:3], 0 offen offset:1280
    expect:
      out:
        - at: 1152
          u32: [
            7, 102, 103, 0, 7, 106, 107, 0, 7, 110, 111, 0, 7, 114, 115, 0, 7, 118, 119, 0, 7, 122, 123,
            0, 7, 126, 127, 0, 7, 130, 131, 0]
        # ds_swizzle_b32 likewise
        - at: 1280
          u32: [
            7, 0, 103, 102, 7, 0, 107, 106, 7, 0, 111, 110, 7, 0, 115, 114, 7, 0, 119, 118, 7, 0, 123,
            122, 7, 0, 127, 126, 7, 0, 131, 130]
