# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Unpacks zigzag deltas of each block's own width from a stream of bits."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], null
  s_load_dwordx4 s[8:11], s[2:3], 0x10
  v_lshrrev_b32_e32 v1, 4, v0
  v_mul_u32_u24_e32 v1, 12, v1
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx3 v[1:3], v1, s[4:7], 0 offen
  v_and_b32_e32 v4, 15, v0
  s_waitcnt vmcnt(0)
  v_mul_lo_u32 v4, v4, v2
  v_add_nc_u32_e32 v1, v1, v4
  v_lshrrev_b32_e32 v4, 5, v1
  v_lshlrev_b32_e32 v4, 2, v4
  buffer_load_dwordx2 v[4:5], v4, s[8:11], 0 offen
  s_load_dwordx4 s[0:3], s[2:3], 0x20
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt vmcnt(0)
  v_lshrrev_b32_e32 v4, v1, v4
  v_lshlrev_b32_e32 v5, 1, v5
  v_not_b32_e32 v1, v1
  v_lshl_or_b32 v1, v5, v1, v4
  v_bfe_u32 v4, v1, 0, v2
  v_cmp_lt_u32_e32 vcc, 31, v2
  v_cndmask_b32_e32 v1, v4, v1, vcc
  v_lshrrev_b32_e32 v2, 1, v1
  v_and_b32_e32 v1, 1, v1
  v_sub_nc_u32_e32 v1, 0, v1
  v_xad_u32 v1, v2, v1, v3
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v1, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 54, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Headers.0.0}, {buffer: Stream.0.1}, {buffer: Values.0.2}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Headers.0.0}, {buffer: Stream.0.1}, {buffer: Values.0.2}]}
  Headers.0.0:
    hex: |
      00000000030000007acb933d640000000b000000010000804d01000011000000
      ffffffffbc020000180000004bf0b540
  Stream.0.1:
    hex: |
      041a798b769d9ea44656b3c93b54994f6e1c90c741d75c1e4925bd97195adda8
      52c70e4a5abf460aaf56fe3fb47b110460109a9844161a66b504acfc29da3fcb
      01b540d6568d44558c580dbca940f023cdfcc0cc3d8d1998d8f44a8ffbd2636c
      154cd40e774c8a803230d1aaf90b282a5a866a00d8355a94a61fcf690e0c9b5f
      d340ff84099f095235719cadbf373b97
  Values.0.2: {size: 256, fill: 0xdeadbeef}
expect:
  Values.0.2:
    - hex: |
        7ccb933d7acb933d7acb933d77cb933d79cb933d7bcb933d7dcb933d78cb933d
        78cb933d79cb933d7bcb933d78cb933d76cb933d7bcb933d76cb933d7ccb933d
        5ffdff7f9a03008037feff7f8fffff7fc90300801d00008052feff7f98030080
        b8fdff7f2601008009fdff7f67000080ae02008073fdff7fa60200804ffcff7f
        f8ff000067f70000100400002f080000d8d9ffff36bdffff9da9ffffd99fffff
        0c58ffffb37f0000ca010000a4dfffff49aaffff6d57ffffc4880000941fffff
        86495e40c5cccd402c8d8a40ea4d3f40035408414f84b740c1996840ebaf6440
        1c230a414eb0e440794d814048690441be500e414e55af4045180241433dc640
