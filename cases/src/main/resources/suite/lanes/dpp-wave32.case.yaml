format: 1
about: Each DPP pattern takes its operand from the right lane.
memory:
  out: {size: 1280, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
parts:
  v_mov_b32_dpp with controls that reach every lane:
    code: |
      v_mov_b32_dpp v2, v3 quad_perm:[3,0,0,2]
      buffer_store_dword v2, v1, s[0:3], 0 offen
      v_mov_b32_dpp v2, v3 row_ror:5
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
      v_mov_b32_dpp v2, v3 row_mirror
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
      v_mov_b32_dpp v2, v3 row_half_mirror
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
      v_mov_b32_dpp v2, v3 row_share:9
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
      v_mov_b32_dpp v2, v3 row_xmask:10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:640
      v_mov_b32_dpp v2, v3 dpp8:[7,0,0,3,1,6,2,2]
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
    expect:
      out:
        - {at: 0, u32: [{value: [103, 100, 100, 102], count: 32, step: 4}]}
        # v_mov_b32_dpp v2, v3 row_ror:5
        - at: 128
          u32: [
            {value: 111, count: 5, step: 1}, {value: 100, count: 11, step: 1},
            {value: 127, count: 5, step: 1}, {value: 116, count: 11, step: 1}]
        # v_mov_b32_dpp v2, v3 row_mirror
        - {at: 256, u32: [{value: 115, count: 16, step: -1}, {value: 131, count: 16, step: -1}]}
        # v_mov_b32_dpp v2, v3 row_half_mirror
        - {at: 384, u32: [{value: [107, 106, 105, 104, 103, 102, 101, 100], count: 32, step: 8}]}
        # v_mov_b32_dpp v2, v3 row_share:9
        - {at: 512, u32: [{value: 109, count: 16}, {value: 125, count: 16}]}
        # v_mov_b32_dpp v2, v3 row_xmask:10
        - at: 640
          u32: [
            110, 111, 108, 109, 114, 115, 112, 113, 102, 103, 100, 101, 106, 107, 104, 105, 126, 127,
            124, 125, 130, 131, 128, 129, 118, 119, 116, 117, 122, 123, 120, 121]
        # v_mov_b32_dpp v2, v3 dpp8:[7,0,0,3,1,6,2,2]
        - {at: 768, u32: [{value: [107, 100, 100, 103, 101, 106, 102, 102], count: 32, step: 8}]}
  v_add_nc_u32_dpp for a prefix sum within rows:
    code: |
      v_mov_b32 v2, v0
      v_add_nc_u32_dpp v2, v2, v2 row_shr:1 bound_ctrl:1
      v_add_nc_u32_dpp v2, v2, v2 row_shr:2 bound_ctrl:1
      v_add_nc_u32_dpp v2, v2, v2 row_shr:4 bound_ctrl:1
      v_add_nc_u32_dpp v2, v2, v2 row_shr:8 bound_ctrl:1
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:896
      v_permlanex16_b32 v4, v2, -1, -1
      v_add_nc_u32_dpp v2, v4, v2 quad_perm:[0,1,2,3] row_mask:0xa
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1024
      v_readlane_b32 s10, v2, 31
      v_mov_b32 v2, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1152
    expect:
      out:
        - at: 896
          u32: [
            0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 16, 33, 51, 70, 90, 111, 133,
            156, 180, 205, 231, 258, 286, 315, 345, 376]
        # and through the wave
        - at: 1024
          u32: [
            0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171, 190, 210, 231,
            253, 276, 300, 325, 351, 378, 406, 435, 465, 496]
        # the reduction, read from the last lane
        - {at: 1152, u32: [{value: 496, count: 32}]}
