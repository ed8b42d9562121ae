format: 1
about: Waits, hints and the debugger's branches change nothing, and a clock writes only its registers.
workgroup: [1, 1, 1]
memory:
  out: {size: 12, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
code: |
  s_version 4
  s_movk_i32 s8, 7
  s_cmp_eq_u32 s8, 7
  v_mov_b32 v1, 0
  s_nop 3
  s_wakeup
  s_sleep 1
  s_setprio 2
  s_icache_inv
  s_incperflevel 1
  s_decperflevel 1
  s_ttracedata
  s_ttracedata_imm 1
  s_inst_prefetch 1
  s_wait_idle
  s_waitcnt_depctr 0xffe3
  s_waitcnt_vmcnt s8, 0
  s_waitcnt_expcnt s8, 0
  s_waitcnt_lgkmcnt s8, 0
  s_memtime s[10:11]
  s_memrealtime s[6:7]
  s_waitcnt lgkmcnt(0)
  v_nop
  v_pipeflush
  v_clrexcp
  s_cbranch_cdbgsys store
  s_cbranch_cdbguser store
  s_cbranch_cdbgsys_or_user store
  s_cbranch_cdbgsys_and_user store
  v_mov_b32 v1, 5
  store:
  v_mov_b32 v2, s8
  v_mov_b32 v3, src_scc
  s_clause 1
  buffer_store_dwordx2 v[1:2], off, s[0:3], 0
  buffer_store_dword v3, off, s[0:3], 0 offset:8
  s_endpgm
expect:
  out: {u32: [5, 7, 1]}
