# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Copies texels from Morton order to rows, through a palette of 16 colours."
wave: 64
workgroup: [8, 8, 1]
groups: [2, 2, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [group-id-x, group-id-y, scratch-offset]
code: |
  s_mov_b32 s0, s3
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[8:11], s[2:3], 0x10
  s_load_dwordx4 s[12:15], s[2:3], null
  v_lshl_add_u32 v0, s0, 3, v0
  v_lshl_add_u32 v1, s4, 3, v1
  v_lshl_or_b32 v2, v0, 2, v0
  v_lshl_or_b32 v3, v1, 2, v1
  v_and_b32_e32 v2, 51, v2
  v_and_b32_e32 v3, 51, v3
  v_lshl_or_b32 v2, v2, 1, v2
  v_lshl_or_b32 v3, v3, 1, v3
  v_and_b32_e32 v3, 0x55, v3
  v_lshlrev_b32_e32 v3, 1, v3
  v_and_or_b32 v2, 0x55, v2, v3
  v_lshrrev_b32_e32 v3, 3, v2
  v_lshlrev_b32_e32 v3, 2, v3
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v3, v3, s[8:11], 0 offen
  v_and_b32_e32 v2, 7, v2
  v_lshlrev_b32_e32 v2, 2, v2
  s_waitcnt vmcnt(0)
  v_lshrrev_b32_e32 v2, v2, v3
  v_and_b32_e32 v3, 15, v2
  v_lshrrev_b32_e32 v3, 2, v3
  v_and_b32_e32 v2, 3, v2
  v_lshlrev_b32_e32 v2, 2, v2
  v_lshl_add_u32 v2, v3, 4, v2
  buffer_load_dword v2, v2, s[12:15], 0 offen
  s_load_dwordx4 s[0:3], s[2:3], 0x20
  v_lshl_add_u32 v0, v1, 4, v0
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt vmcnt(0) lgkmcnt(0)
  buffer_store_dword v2, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 59, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Palette.0.0}, {buffer: Tiled.0.1}, {buffer: Linear.0.2}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Palette.0.0}, {buffer: Tiled.0.1}, {buffer: Linear.0.2}]}
  Palette.0.0:
    hex: |
      3851d9d4be70399b3af01d4f0325f41d6da712c84bf0b5404de9ef9c580f9afb
      07b1e805f1d00c2d70921c50f6a8335e385586b4b4e05a005f8f5c027a781d90
  Tiled.0.1:
    hex: |
      041a798b769d9ea44656b3c93b54994f6e1c90c741d75c1e4925bd97195adda8
      52c70e4a5abf460aaf56fe3fb47b110460109a9844161a66b504acfc29da3fcb
      01b540d6568d44558c580dbca940f023cdfcc0cc3d8d1998d8f44a8ffbd2636c
      154cd40e774c8a803230d1aaf90b282a5a866a00d8355a94a61fcf690e0c9b5f
  Linear.0.2: {size: 1024, fill: 0x0}
expect:
  Linear.0.2:
    - hex: |
        6da712c83851d9d4f1d00c2d580f9afb4de9ef9c6da712c80325f41df6a8335e
        3af01d4f4bf0b5405f8f5c023851d9d47a781d9070921c505f8f5c027a781d90
        70921c50be70399bf6a8335e07b1e8054de9ef9c4bf0b540f1d00c2d385586b4
        580f9afb385586b470921c506da712c84de9ef9c4bf0b5407a781d900325f41d
        4de9ef9c580f9afb5f8f5c02f1d00c2df6a8335e0325f41df1d00c2df1d00c2d
        70921c504bf0b5404de9ef9c6da712c86da712c8f6a8335ebe70399bbe70399b
        b4e05a00f1d00c2d6da712c870921c506da712c84bf0b5407a781d906da712c8
        7a781d90f6a8335e70921c503851d9d4f6a8335e580f9afb6da712c83851d9d4
        5f8f5c024de9ef9c3851d9d4f1d00c2df1d00c2d6da712c8b4e05a00f6a8335e
        3851d9d44de9ef9c70921c50f1d00c2d4bf0b540f6a8335e385586b470921c50
        385586b4be70399b580f9afb385586b44bf0b5403af01d4f580f9afbf1d00c2d
        3851d9d4be70399b07b1e805f1d00c2d6da712c83851d9d4385586b47a781d90
        be70399b6da712c8385586b44bf0b540f1d00c2dbe70399bb4e05a00b4e05a00
        6da712c86da712c870921c50be70399bf1d00c2d3af01d4f7a781d900325f41d
        580f9afbb4e05a005f8f5c02be70399b70921c504bf0b54007b1e80570921c50
        4de9ef9cbe70399b4de9ef9c4de9ef9c70921c50b4e05a00f6a8335e385586b4
        be70399b3851d9d43851d9d46da712c8385586b407b1e805b4e05a003851d9d4
        4bf0b540be70399b6da712c8b4e05a003af01d4f0325f41dbe70399bb4e05a00
        4bf0b540f6a8335e4de9ef9cb4e05a0007b1e8054bf0b540385586b4f6a8335e
        385586b46da712c85f8f5c023851d9d43851d9d40325f41d70921c5070921c50
        4de9ef9c4bf0b5406da712c86da712c8f1d00c2d70921c503851d9d47a781d90
        580f9afb580f9afb70921c5007b1e805f1d00c2d7a781d9007b1e8053af01d4f
        b4e05a0007b1e8054bf0b5404bf0b5403851d9d46da712c80325f41d3af01d4f
        385586b46da712c83851d9d407b1e805f6a8335e3851d9d470921c503af01d4f
        b4e05a00385586b43851d9d4385586b407b1e805b4e05a0070921c506da712c8
        70921c504bf0b54070921c504de9ef9c4de9ef9c70921c507a781d90385586b4
        385586b47a781d90385586b4385586b46da712c87a781d907a781d9007b1e805
        4de9ef9c07b1e8053851d9d43851d9d47a781d90be70399bf1d00c2d4de9ef9c
        b4e05a000325f41df1d00c2dbe70399bf6a8335e7a781d900325f41d4de9ef9c
        07b1e805b4e05a0070921c504bf0b5405f8f5c023851d9d4f6a8335ef1d00c2d
        b4e05a0007b1e80507b1e805f1d00c2d3af01d4fb4e05a00385586b44de9ef9c
        4bf0b5400325f41d6da712c8f1d00c2d385586b43851d9d47a781d904bf0b540
