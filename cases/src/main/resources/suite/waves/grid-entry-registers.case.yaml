format: 1
about: >
  In a grid of three axes, each wave is told its place in its group, and gets scratch of its own.
workgroup: [65, 1, 1]
groups: [2, 3, 2]
scratch: 12
system-sgprs: [group-id-x, group-id-y, group-id-z, group-info, scratch-offset]
memory:
  out: {size: 288, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  s_mul_i32 s10, s6, 3
  s_add_u32 s10, s10, s5
  s_lshl1_add_u32 s10, s10, s4
  v_lshrrev_b32 v1, 5, v0
  v_mad_u32_u24 v1, s10, 3, v1
  v_lshlrev_b32 v1, 2, v1
  s_mov_b32 exec_lo, 1
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s7
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:144
  s_endpgm
expect:
  out:
    # the scratch offset
    - {at: 0, u32: [{value: 0, count: 36, step: 384}]}
    # the group word
    - at: 144
      u32: [
        0x80000003, 0x100043, 0x200083, 0x80000003, 0x100043, 0x200083, 0x80000003, 0x100043,
        0x200083, 0x80000003, 0x100043, 0x200083, 0x80000003, 0x100043, 0x200083, 0x80000003,
        0x100043, 0x200083, 0x80000003, 0x100043, 0x200083, 0x80000003, 0x100043, 0x200083,
        0x80000003, 0x100043, 0x200083, 0x80000003, 0x100043, 0x200083, 0x80000003, 0x100043,
        0x200083, 0x80000003, 0x100043, 0x200083]
