format: 1
about: >
  The flags, the apertures and the hardware registers, read at each width.
workgroup: [1, 1, 1]
memory:
  out: {size: 80, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  s_mov_b32 vcc_lo, 0
  s_mov_b64 s[8:9], src_vccz
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:4
  s_mov_b32 vcc_lo, 8
  s_mov_b64 s[8:9], src_vccz
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:8
  s_mov_b64 s[8:9], src_execz
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:12
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:16
  s_cmp_eq_u32 0, 0
  s_mov_b64 s[8:9], src_scc
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:20
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:24
  s_cmp_eq_u32 0, 1
  s_mov_b64 s[8:9], src_scc
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:28
  s_mov_b32 exec_lo, 0
  s_mov_b32 s8, src_execz
  s_mov_b32 exec_lo, 1
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:32
  s_mov_b64 s[8:9], src_shared_base
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:36
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:40
  s_mov_b64 s[8:9], src_shared_limit
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:44
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:48
  s_mov_b64 s[8:9], src_private_base
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:52
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:56
  s_mov_b64 s[8:9], src_private_limit
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:60
  v_mov_b32 v2, s9
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:64
  s_getreg_b32 s8, hwreg(HW_REG_SH_MEM_BASES)
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:68
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 16), 0xfeff
  s_getreg_b32 s8, hwreg(HW_REG_MODE, 0, 16)
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:72
  s_setreg_imm32_b32 hwreg(HW_REG_FLAT_SCR_LO), 0x12345679
  s_setreg_imm32_b32 hwreg(HW_REG_FLAT_SCR_LO, 8, 4), 0xf9
  s_getreg_b32 s8, hwreg(HW_REG_FLAT_SCR_LO)
  v_mov_b32 v2, s8
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:76
  s_endpgm
expect:
  out:
    # src_vccz as 64 bits, low
    - {at: 0, u32: [1]}
    # high
    - {at: 4, u32: [0]}
    # src_vccz as 64 bits, low
    - {at: 8, u32: [0]}
    # src_execz as 64 bits, low
    - {at: 12, u32: [0]}
    # high
    - {at: 16, u32: [0]}
    # src_scc as 64 bits, low
    - {at: 20, u32: [1]}
    # high
    - {at: 24, u32: [0]}
    # src_scc as 64 bits, low
    - {at: 28, u32: [0]}
    # src_execz with no lane on
    - {at: 32, u32: [1]}
    # src_shared_base, low
    - {at: 36, u32: [0]}
    # high
    - {at: 40, u32: [0x10000000]}
    # src_shared_limit, low
    - {at: 44, u32: [0xffffffff]}
    # high
    - {at: 48, u32: [0x10000000]}
    # src_private_base, low
    - {at: 52, u32: [0]}
    # high
    - {at: 56, u32: [0x20000000]}
    # src_private_limit, low
    - {at: 60, u32: [0xffffffff]}
    # high
    - {at: 64, u32: [0x20000000]}
    # SH_MEM_BASES
    - {at: 68, u32: [0x10002000]}
    # MODE keeps ten bits
    - {at: 72, u32: [767]}
    # FLAT_SCR_LO, a field of it written
    - {at: 76, u32: [0x12345979]}
