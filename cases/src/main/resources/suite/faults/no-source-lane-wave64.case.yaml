format: 1
about: >
  A lane whose source is missing, inactive or masked off keeps its value, or reads 0 under bound
  control.
wave: 64
memory:
  out: {size: 2816, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 100, v0
  v_mov_b32 v2, 7
  v_mov_b32_dpp v2, v3 row_shr:1
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, 7
  v_mov_b32_dpp v2, v3 row_shr:1 bound_ctrl:1
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  v_mov_b32 v2, 7
  v_mov_b32_dpp v2, v3 row_shl:3
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
  v_mov_b32 v2, 7
  v_mov_b32_dpp v2, v3 row_mirror row_mask:0x6 bank_mask:0x9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
  v_mov_b32 v4, 7
  v_mov_b32 v5, 7
  v_mov_b32 v6, 7
  v_mov_b32 v7, 7
  v_mov_b32 v8, 7
  v_mov_b32 v9, 7
  v_mov_b32 v10, 7
  s_mov_b32 exec_lo, 0xeeeeeeee
  s_mov_b32 exec_hi, 0xeeeeeeee
  v_mov_b32_dpp v4, v3 row_xmask:1
  v_mov_b32_dpp v5, v3 row_xmask:1 bound_ctrl:1
  v_mov_b32_dpp v6, v3 row_xmask:1 fi:1
  v_mov_b32_dpp v7, v3 dpp8:[1,0,3,2,5,4,7,6]
  v_permlane16_b32 v8, v3, 0, 0
  v_permlane16_b32 v9, v3, 0, 0 op_sel:[1,0]
  v_permlanex16_b32 v10, v3, 0, 0 op_sel:[0,1]
  s_mov_b64 exec, -1
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:1024
  buffer_store_dword v5, v1, s[0:3], 0 offen offset:1280
  buffer_store_dword v6, v1, s[0:3], 0 offen offset:1536
  buffer_store_dword v7, v1, s[0:3], 0 offen offset:1792
  buffer_store_dword v8, v1, s[0:3], 0 offen offset:2048
  buffer_store_dword v9, v1, s[0:3], 0 offen offset:2304
  buffer_store_dword v10, v1, s[0:3], 0 offen offset:2560
  s_endpgm
expect:
  out:
    # v_mov_b32_dpp v2, v3 row_shr:1
    - at: 0
      u32: [
        7, {value: 100, count: 15, step: 1}, 7, {value: 116, count: 15, step: 1}, 7,
        {value: 132, count: 15, step: 1}, 7, {value: 148, count: 15, step: 1}]
    # v_mov_b32_dpp v2, v3 row_shr:1 bound_ctrl:1
    - at: 256
      u32: [
        0, {value: 100, count: 15, step: 1}, 0, {value: 116, count: 15, step: 1}, 0,
        {value: 132, count: 15, step: 1}, 0, {value: 148, count: 15, step: 1}]
    # v_mov_b32_dpp v2, v3 row_shl:3
    - at: 512
      u32: [
        {value: 103, count: 13, step: 1}, 7, 7, 7, {value: 119, count: 13, step: 1}, 7, 7, 7,
        {value: 135, count: 13, step: 1}, 7, 7, 7, {value: 151, count: 13, step: 1}, 7, 7, 7]
    # v_mov_b32_dpp v2, v3 row_mirror row_mask:0x6 bank_mask:0x9
    - at: 768
      u32: [
        {value: 7, count: 16}, 131, 130, 129, 128, {value: 7, count: 8}, 119, 118, 117, 116, 147,
        146, 145, 144, {value: 7, count: 8}, 135, 134, 133, 132, {value: 7, count: 16}]
    # v_mov_b32_dpp v4, v3 row_xmask:1, with every fourth lane off
    - at: 1024
      u32: [
        7, 7, 103, 102, 7, 7, 107, 106, 7, 7, 111, 110, 7, 7, 115, 114, 7, 7, 119, 118, 7, 7, 123,
        122, 7, 7, 127, 126, 7, 7, 131, 130, 7, 7, 135, 134, 7, 7, 139, 138, 7, 7, 143, 142, 7, 7,
        147, 146, 7, 7, 151, 150, 7, 7, 155, 154, 7, 7, 159, 158, 7, 7, 163, 162]
    # v_mov_b32_dpp v5, v3 row_xmask:1 bound_ctrl:1, with every fourth lane off
    - at: 1280
      u32: [
        7, 0, 103, 102, 7, 0, 107, 106, 7, 0, 111, 110, 7, 0, 115, 114, 7, 0, 119, 118, 7, 0, 123,
        122, 7, 0, 127, 126, 7, 0, 131, 130, 7, 0, 135, 134, 7, 0, 139, 138, 7, 0, 143, 142, 7, 0,
        147, 146, 7, 0, 151, 150, 7, 0, 155, 154, 7, 0, 159, 158, 7, 0, 163, 162]
    # v_mov_b32_dpp v6, v3 row_xmask:1 fi:1, with every fourth lane off
    - at: 1536
      u32: [
        7, 100, 103, 102, 7, 104, 107, 106, 7, 108, 111, 110, 7, 112, 115, 114, 7, 116, 119, 118, 7,
        120, 123, 122, 7, 124, 127, 126, 7, 128, 131, 130, 7, 132, 135, 134, 7, 136, 139, 138, 7,
        140, 143, 142, 7, 144, 147, 146, 7, 148, 151, 150, 7, 152, 155, 154, 7, 156, 159, 158, 7,
        160, 163, 162]
    # v_mov_b32_dpp v7, v3 dpp8:[1,0,3,2,5,4,7,6], with every fourth lane off
    - at: 1792
      u32: [
        7, 0, 103, 102, 7, 0, 107, 106, 7, 0, 111, 110, 7, 0, 115, 114, 7, 0, 119, 118, 7, 0, 123,
        122, 7, 0, 127, 126, 7, 0, 131, 130, 7, 0, 135, 134, 7, 0, 139, 138, 7, 0, 143, 142, 7, 0,
        147, 146, 7, 0, 151, 150, 7, 0, 155, 154, 7, 0, 159, 158, 7, 0, 163, 162]
    # v_permlane16_b32 v8, v3, 0, 0, with every fourth lane off
    - {at: 2048, u32: [{value: 7, count: 64}]}
    # v_permlane16_b32 v9, v3, 0, 0 op_sel:[1,0], with every fourth lane off
    - at: 2304
      u32: [
        {value: [7, 100, 100, 100], count: 17}, {value: [116, 116, 116, 7], count: 16},
        {value: [132, 132, 132, 7], count: 16}, {value: [148, 148, 148, 7], count: 15}]
    # v_permlanex16_b32 v10, v3, 0, 0 op_sel:[0,1], with every fourth lane off
    - {at: 2560, u32: [{value: [7, 0, 0, 0], count: 64}]}
