format: 1
about: >
  A buffer's lane offset, scalar offset and index times stride are unsigned, also from 2 GiB up. Both
  descriptors start 2 GiB below the data.
workgroup: [4, 1, 1]
memory:
  in: {u32: [11, 22, 33, 44]}
  out: {size: 80, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
  - {buffer: in, records: 0xffffffff}
  - {buffer: in, stride: 4, records: 0xffffffff}
code: |
  v_lshlrev_b32 v1, 2, v0
  s_mov_b32 s12, 0x80000000
  s_sub_u32 s4, s4, s12
  s_subb_u32 s5, s5, 0
  s_sub_u32 s8, s8, s12
  s_subb_u32 s9, s9, 0
  v_or_b32 v2, s12, v1
  v_or_b32 v3, 0x20000000, v0
  buffer_load_dword v4, v2, s[4:7], 0 offen
  buffer_load_dword v5, v1, s[4:7], s12 offen
  buffer_load_dword v6, v3, s[8:11], 0 idxen
  s_buffer_load_dword s13, s[4:7], s12 offset:4
  s_load_dword s14, s[4:5], s12 offset:8
  s_waitcnt vmcnt(0) lgkmcnt(0)
  v_mov_b32 v7, s13
  v_mov_b32 v8, s14
  buffer_store_dword v4, v1, s[0:3], 0 offen
  buffer_store_dword v5, v1, s[0:3], 0 offen offset:16
  buffer_store_dword v6, v1, s[0:3], 0 offen offset:32
  buffer_store_dword v7, v1, s[0:3], 0 offen offset:48
  buffer_store_dword v8, v1, s[0:3], 0 offen offset:64
  s_endpgm
expect:
  out:
    # By the lane's offset, the scalar offset and the index
    - {at: 0, u32: [11, 22, 33, 44, 11, 22, 33, 44, 11, 22, 33, 44]}
    # s_buffer_load_dword, s_load_dword
    - {at: 48, u32: [22, 22, 22, 22, 33, 33, 33, 33]}
