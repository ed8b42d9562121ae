format: 1
about: >
  A scratch offset is unsigned, and times the wave size it carries into the address's high dword. Each
  half of FLAT_SCRATCH is set alone.
workgroup: [1, 1, 1]
scratch: 16
memory:
  out: {size: 8, fill: 0xdeadbeef}
user-data: [{address: out}]
code: |
  ; 0x98000000 bytes of a lane are 19 << 32 bytes of a wave32.
  s_sub_u32 s1, s1, 19
  s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0
  s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1
  v_mov_b32 v1, 0x98000000
  v_mov_b32 v2, 7
  scratch_store_dword v1, v2, off
  s_add_u32 s0, s0, 4
  s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0
  scratch_store_dword v1, v2, off
  s_endpgm
expect:
  out: {u32: [7, 7]}
