about: Loops that are nearly waterfalls, but whose rounds leave a trace; and a store through a table.
workgroup: [4, 1, 1]
groups: [2, 1, 1]
memory:
  a: {u32: [0x100]}
  b: {u32: [0x200]}
  c: {size: 16}
  d: {size: 16}
  read:
    table:
      - {image: a, format: R32_UINT, size: [1, 1]}
      - {image: b, format: R32_UINT, size: [1, 1]}
  written:
    table:
      - {image: c, format: R32_UINT, size: [4, 1]}
      - {image: d, format: R32_UINT, size: [4, 1]}
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: out}, {address: read}, {address: written}]
code: |
  v_lshlrev_b32 v8, 2, v0
  v_lshl_add_u32 v8, s8, 4, v8
  v_mov_b32 v1, 0
  v_and_b32 v6, 1, v0
parts:
  image_load in a loop whose last pick is read after it:
    code: |
      s_mov_b32 s13, exec_lo
      again:
      v_readfirstlane_b32 s12, v6
      v_cmp_eq_u32 vcc_lo, s12, v6
      s_and_saveexec_b32 s14, vcc_lo
      s_lshl_b32 s15, s12, 5
      s_load_dwordx8 s[16:23], s[4:5], s15
      s_waitcnt lgkmcnt(0)
      image_load v4, [v1, v1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_xor_b32 exec_lo, exec_lo, s14
      s_cbranch_execnz again
      s_mov_b32 exec_lo, s13
      s_waitcnt vmcnt(0)
      v_add_nc_u32 v4, s12, v4
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:0
    writes: {out: {at: 0, size: 32}}
  image_load in a loop whose last pick is read after a join:
    code: |
      s_mov_b32 s12, 7
      v_mov_b32 v4, 0
      s_cmp_eq_u32 s8, 0
      s_cbranch_scc1 joined
      s_mov_b32 s13, exec_lo
      again:
      v_readfirstlane_b32 s12, v6
      v_cmp_eq_u32 vcc_lo, s12, v6
      s_and_saveexec_b32 s14, vcc_lo
      s_lshl_b32 s15, s12, 5
      s_load_dwordx8 s[16:23], s[4:5], s15
      s_waitcnt lgkmcnt(0)
      image_load v4, [v1, v1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      s_xor_b32 exec_lo, exec_lo, s14
      s_cbranch_execnz again
      s_mov_b32 exec_lo, s13
      s_waitcnt vmcnt(0)
      joined:
      v_add_nc_u32 v4, s12, v4
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:32
    writes: {out: {at: 32, size: 32}}
  image_load in a loop that hands a register to its next round:
    code: |
      s_mov_b32 s31, 5
      s_mov_b32 s13, exec_lo
      again:
      v_readfirstlane_b32 s12, v6
      v_cmp_eq_u32 vcc_lo, s12, v6
      s_and_saveexec_b32 s14, vcc_lo
      s_lshl_b32 s15, s12, 5
      s_load_dwordx8 s[16:23], s[4:5], s15
      s_waitcnt lgkmcnt(0)
      image_load v4, [v1, v1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      v_mov_b32 v5, s31
      s_mov_b64 s[30:31], 0
      s_xor_b32 exec_lo, exec_lo, s14
      s_cbranch_execnz again
      s_mov_b32 exec_lo, s13
      s_waitcnt vmcnt(0)
      v_add_nc_u32 v4, v5, v4
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:64
    writes: {out: {at: 64, size: 32}}
  image_store through a table:
    code: |
      s_lshl_b32 s12, s8, 5
      s_load_dwordx8 s[16:23], s[6:7], s12
      v_add_nc_u32 v4, 1, v8
      s_waitcnt lgkmcnt(0)
      image_store v4, v[0:1], s[16:23] dmask:1 dim:SQ_RSRC_IMG_2D
      buffer_store_dword v4, v8, s[0:3], 0 offen offset:96
    writes: {out: {at: 96, size: 32}, c: {at: 0}, d: {at: 0}}
