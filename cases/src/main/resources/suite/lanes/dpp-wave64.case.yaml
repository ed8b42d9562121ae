format: 1
about: Each DPP pattern takes its operand from the right lane.
wave: 64
memory:
  out: {size: 2560, fill: 0xdeadbeef}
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
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
      v_mov_b32_dpp v2, v3 row_mirror
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
      v_mov_b32_dpp v2, v3 row_half_mirror
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
      v_mov_b32_dpp v2, v3 row_share:9
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1024
      v_mov_b32_dpp v2, v3 row_xmask:10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1280
      v_mov_b32_dpp v2, v3 dpp8:[7,0,0,3,1,6,2,2]
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1536
    expect:
      out:
        - {at: 0, u32: [{value: [103, 100, 100, 102], count: 64, step: 4}]}
        # v_mov_b32_dpp v2, v3 row_ror:5
        - at: 256
          u32: [
            {value: [111, 112, 113, 114, 115, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110],
            count: 64, step: 16}]
        # v_mov_b32_dpp v2, v3 row_mirror
        - at: 512
          u32: [
            {value: [115, 114, 113, 112, 111, 110, 109, 108, 107, 106, 105, 104, 103, 102, 101, 100],
            count: 64, step: 16}]
        # v_mov_b32_dpp v2, v3 row_half_mirror
        - {at: 768, u32: [{value: [107, 106, 105, 104, 103, 102, 101, 100], count: 64, step: 8}]}
        # v_mov_b32_dpp v2, v3 row_share:9
        - at: 1024
          u32: [
            {value: [109, 109, 109, 109, 109, 109, 109, 109, 109, 109, 109, 109, 109, 109, 109, 109],
            count: 64, step: 16}]
        # v_mov_b32_dpp v2, v3 row_xmask:10
        - at: 1280
          u32: [
            {value: [110, 111, 108, 109, 114, 115, 112, 113, 102, 103, 100, 101, 106, 107, 104, 105],
            count: 64, step: 16}]
        # v_mov_b32_dpp v2, v3 dpp8:[7,0,0,3,1,6,2,2]
        - {at: 1536, u32: [{value: [107, 100, 100, 103, 101, 106, 102, 102], count: 64, step: 8}]}
  v_add_nc_u32_dpp for a prefix sum within rows:
    code: |
      v_mov_b32 v2, v0
      v_add_nc_u32_dpp v2, v2, v2 row_shr:1 bound_ctrl:1
      v_add_nc_u32_dpp v2, v2, v2 row_shr:2 bound_ctrl:1
      v_add_nc_u32_dpp v2, v2, v2 row_shr:4 bound_ctrl:1
      v_add_nc_u32_dpp v2, v2, v2 row_shr:8 bound_ctrl:1
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:1792
      v_permlanex16_b32 v4, v2, -1, -1
      v_add_nc_u32_dpp v2, v4, v2 quad_perm:[0,1,2,3] row_mask:0xa
      v_readlane_b32 s10, v2, 31
      v_add_nc_u32 v4, s10, v2
      v_mov_b32_dpp v2, v4 quad_perm:[0,1,2,3] row_mask:0xc
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:2048
      v_readlane_b32 s10, v2, 63
      v_mov_b32 v2, s10
      buffer_store_dword v2, v1, s[0:3], 0 offen offset:2304
    expect:
      out:
        - at: 1792
          u32: [
            0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 16, 33, 51, 70, 90, 111, 133,
            156, 180, 205, 231, 258, 286, 315, 345, 376, 32, 65, 99, 134, 170, 207, 245, 284, 324, 365,
            407, 450, 494, 539, 585, 632, 48, 97, 147, 198, 250, 303, 357, 412, 468, 525, 583, 642, 702,
            763, 825, 888]
        # and through the wave
        - at: 2048
          u32: [
            0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171, 190, 210, 231,
            253, 276, 300, 325, 351, 378, 406, 435, 465, 496, 528, 561, 595, 630, 666, 703, 741, 780,
            820, 861, 903, 946, 990, 1035, 1081, 1128, 1176, 1225, 1275, 1326, 1378, 1431, 1485, 1540,
            1596, 1653, 1711, 1770, 1830, 1891, 1953, 2016]
        # the reduction, read from the last lane
        - {at: 2304, u32: [{value: 2016, count: 64}]}
