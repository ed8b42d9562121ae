format: 1
about: >
  Each local id by itself, since a wrong split of the lane number can add up right again.
workgroup: [5, 3, 3]
system-sgprs: [group-info]
memory:
  out: {size: 180, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_bfe_u32 s5, s4, 0x50014
  s_lshl_b32 s5, s5, 5
  v_mbcnt_lo_u32_b32 v3, -1, s5
  v_lshlrev_b32 v3, 2, v3
  v_lshl_add_u32 v4, v1, 8, v0
  v_lshl_add_u32 v4, v2, 16, v4
  buffer_store_dword v4, v3, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # x, y and z in a byte each
    - at: 0
      u32: [
        0, 1, 2, 3, 4, 256, 257, 258, 259, 260, 512, 513, 514, 515, 516, 0x10000, 0x10001, 0x10002,
        0x10003, 0x10004, 0x10100, 0x10101, 0x10102, 0x10103, 0x10104, 0x10200, 0x10201, 0x10202,
        0x10203, 0x10204, 0x20000, 0x20001, 0x20002, 0x20003, 0x20004, 0x20100, 0x20101, 0x20102,
        0x20103, 0x20104, 0x20200, 0x20201, 0x20202, 0x20203, 0x20204]
