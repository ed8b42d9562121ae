# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Culls triangles that face away or cover no pixel centre, in 12.4 fixed point."
wave: 64
workgroup: [64, 1, 1]
groups: [4, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-id-x, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], 0x10
  s_load_dwordx4 s[8:11], s[2:3], null
  v_lshl_add_u32 v0, s0, 6, v0
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v1, v0, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_and_b32_e32 v2, 31, v1
  v_lshlrev_b32_e32 v2, 3, v2
  v_bfe_u32 v3, v1, 8, 5
  v_lshlrev_b32_e32 v3, 3, v3
  v_bfe_u32 v4, v1, 16, 5
  v_lshlrev_b32_e32 v4, 3, v4
  s_nop 0 ; s_clause 0x2
  buffer_load_dwordx2 v[6:7], v2, s[8:11], 0 offen
  buffer_load_dwordx2 v[2:3], v3, s[8:11], 0 offen
  buffer_load_dwordx2 v[4:5], v4, s[8:11], 0 offen
  s_load_dwordx4 s[0:3], s[2:3], 0x20
  s_waitcnt vmcnt(1)
  v_sub_nc_u32_e32 v8, v2, v6
  v_sub_nc_u32_e32 v9, v3, v7
  s_waitcnt vmcnt(0)
  v_sub_nc_u32_e32 v10, v5, v7
  v_mul_lo_u32 v8, v8, v10
  v_sub_nc_u32_e32 v10, v4, v6
  v_mul_lo_u32 v9, v9, v10
  v_sub_nc_u32_e32 v8, v8, v9
  v_min3_i32 v9, v6, v2, v4
  v_min3_i32 v10, v7, v3, v5
  v_add_nc_u32_e32 v9, 8, v9
  v_add_nc_u32_e32 v10, 8, v10
  v_ashrrev_i32_e32 v9, 4, v9
  v_ashrrev_i32_e32 v10, 4, v10
  v_max3_i32 v2, v6, v2, v4
  v_max3_i32 v3, v7, v3, v5
  v_add_nc_u32_e32 v2, 8, v2
  v_add_nc_u32_e32 v3, 8, v3
  v_ashrrev_i32_e32 v2, 4, v2
  v_ashrrev_i32_e32 v3, 4, v3
  v_cmp_eq_i32_e32 vcc, v10, v3
  v_cmp_eq_i32_e64 s[4:5], v9, v2
  s_or_b64 s[4:5], vcc, s[4:5]
  v_cmp_ge_i32_e32 vcc, 0, v8
  s_or_b64 s[4:5], vcc, s[4:5]
  v_cndmask_b32_e64 v1, v1, 0, s[4:5]
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v1, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 58, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Vertices.0.0}, {buffer: Triangles.0.1}, {buffer: Kept.0.2}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Vertices.0.0}, {buffer: Triangles.0.1}, {buffer: Kept.0.2}]}
  Vertices.0.0:
    hex: |
      370000001d0000002a0000001e0000005500000006000000590000001c000000
      5d000000370000004e000000080000004d000000140000002f00000005000000
      500000004400000051000000320000001f0000003d0000000300000039000000
      480000005c000000550000004f0000005100000055000000200000000f000000
      590000002b000000500000002a0000005e000000150000003500000030000000
      2c000000420000001b0000001400000011000000120000000800000001000000
      0100000021000000210000005e0000002b000000200000004200000024000000
      220000001d0000005d00000053000000560000005d000000130000000e000000
  Triangles.0.1:
    hex: |
      041a7900769d9e004656b3003b5499006e1c900041d75c004925bd00195add00
      52c70e005abf4600af56fe00b47b110060109a0044161a00b504ac0029da3f00
      01b54000568d44008c580d00a940f000cdfcc0003d8d1900d8f44a00fbd26300
      154cd400774c8a003230d100f90b28005a866a00d8355a00a61fcf000e0c9b00
      d340ff00099f090035719c00bf373b00ecc4720004cff000541610001f26dc00
      c1e210009a5445006cbe110059df1a00a793af00edac03005821f000296bab00
      a46c0f00f639f700ea19460063af5900f2e0e70000895a00669078006b9ed700
      805449002be9c90004351700bcb5b20071fe3e00ea518200720aaa0062cc0a00
  Kept.0.2: {size: 256, fill: 0xdeadbeef}
expect:
  Kept.0.2:
    - hex: |
        00000000769d9e0000000000000000006e1c9000000000004925bd00195add00
        000000005abf460000000000b47b110060109a0000000000b504ac0029da3f00
        01b54000000000008c580d00a940f000cdfcc00000000000d8f44a00fbd26300
        154cd400774c8a003230d100f90b28005a866a00d8355a00000000000e0c9b00
        000000000000000035719c00bf373b000000000004cff000541610001f26dc00
        c1e21000000000000000000059df1a00a793af00edac03005821f00000000000
        a46c0f00f639f7000000000000000000f2e0e70000895a006690780000000000
        000000000000000004351700bcb5b20000000000000000000000000062cc0a00
