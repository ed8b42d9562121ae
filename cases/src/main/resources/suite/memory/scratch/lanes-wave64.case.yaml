format: 1
about: Every lane of every wave has scratch of its own, which all ways of addressing it agree on.
wave: 64
workgroup: [72, 1, 1]
groups: [2, 1, 1]
scratch: 32
memory:
  out: {size: 2304, fill: 0xdeadbeef}
user-data: [{buffer: out}, 8]
code: |
  v_mad_u32_u24 v4, s5, 72, v0
  v_lshlrev_b32 v1, 2, v4
  v_add_nc_u32 v5, 1000, v4
  scratch_store_dwordx2 off, v[4:5], s4
  scratch_store_dword off, v1, off offset:4
  s_waitcnt_vscnt null, 0
  v_and_b32 v6, 4, v1
  scratch_load_dword v2, v6, off offset:8
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  scratch_load_dword v2, off, s4 offset:-4
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:576
  s_mov_b64 s[10:11], src_private_base
  v_mov_b32 v6, 12
  v_mov_b32 v7, s11
  flat_load_dword v2, v[6:7]
  s_waitcnt 0
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1152
  s_getreg_b32 s12, hwreg(HW_REG_FLAT_SCR_LO)
  s_getreg_b32 s13, hwreg(HW_REG_FLAT_SCR_HI)
  s_bitset1_b32 s13, 31
  s_mov_b32 s14, -1
  s_mov_b32 s15, 0x21e16fac
  buffer_load_dword v2, off, s[12:15], 0 offset:8
  s_waitcnt vmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1728
  s_endpgm
expect:
  out:
    # scratch_load_dword v2, v6, off offset:8
    - {at: 0, u32: [{value: [0, 1001], count: 144, step: 2}]}
    # scratch_load_dword v2, off, s4 offset:-4
    - {at: 576, u32: [{value: 0, count: 144, step: 4}]}
    # flat_load_dword v2, v[6:7]
    - {at: 1152, u32: [{value: 1000, count: 144, step: 1}]}
    # through a swizzled descriptor, as compilers do
    - {at: 1728, u32: [{value: 0, count: 144, step: 1}]}
