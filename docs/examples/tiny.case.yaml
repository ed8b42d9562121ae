about: Every opcode of the tiny recompiler, and one that it lacks. Each part has its own verdict.
workgroup: [4, 1, 1]
memory:
  in: {u32: [1, 6, 0x80000000]}   # the last lane reads past the end, and gets 0
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: in}, {buffer: out}, 1000]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v1, s[0:3], 0 offen
  s_waitcnt vmcnt(0)
parts:
  v_mov_b32:
    code: |
      v_mov_b32 v3, 0x12345678
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:0
    writes: {out: {at: 0, size: 16}}
  v_add_nc_u32:
    code: |
      v_add_nc_u32 v3, s8, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:16
    writes: {out: {at: 16, size: 16}}
  v_sub_nc_u32:
    code: |
      v_sub_nc_u32 v3, 7, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:32
    writes: {out: {at: 32, size: 16}}
  v_and_b32:
    code: |
      v_and_b32 v3, -4, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:48
    writes: {out: {at: 48, size: 16}}
  v_or_b32:
    code: |
      v_or_b32 v3, 5, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:64
    writes: {out: {at: 64, size: 16}}
  v_xor_b32:
    code: |
      v_xor_b32 v3, 5, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:80
    writes: {out: {at: 80, size: 16}}
  v_lshrrev_b32:
    code: |
      v_lshrrev_b32 v3, v0, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:96
    writes: {out: {at: 96, size: 16}}
  v_min_u32:
    code: |
      v_min_u32 v3, 7, v2
      buffer_store_dword v3, v1, s[4:7], 0 offen offset:112
    writes: {out: {at: 112, size: 16}}
