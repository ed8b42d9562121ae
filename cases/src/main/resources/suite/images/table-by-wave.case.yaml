about: Each wave of a workgroup has its own image. A host's subgroup may hold both waves.
workgroup: [64, 1, 1]
system-sgprs: [group-info]
memory:
  a: {u32: [10]}
  b: {u32: [20]}
  images:
    table:
      - {image: a, format: R32_UINT, size: [1, 1]}
      - {image: b, format: R32_UINT, size: [1, 1]}
  out: {size: 256, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: images}]
code: |
  s_bfe_u32 s12, s6, 0x10006
  s_lshl_b32 s12, s12, 5
  s_load_dwordx8 s[16:23], s[4:5], s12
  v_mov_b32 v1, 0
  v_lshlrev_b32 v8, 2, v0
  s_waitcnt lgkmcnt(0)
  image_load v4, [v1, v1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
  s_waitcnt vmcnt(0)
  buffer_store_dword v4, v8, s[0:3], 0 offen
  s_endpgm
expect:
  out: {u32: [{value: 10, count: 32}, {value: 20, count: 32}]}
