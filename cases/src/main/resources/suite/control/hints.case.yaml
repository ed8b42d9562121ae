format: 1
about: Waits, hints and the debugger's branches change nothing, and a clock writes only its registers.
workgroup: [1, 1, 1]
memory:
  out: {size: 128, fill: 0xdeadbeef}
user-data:
  - {buffer: out}
code: s_mov_b32 s8, 7
parts:
  s_version:
    code: |
      s_cmp_eq_u32 s8, 7
      s_version 4
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:0
    expect: {out: {at: 0, u32: 7}}
  s_nop:
    code: |
      s_cmp_eq_u32 s8, 7
      s_nop 3
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:4
    expect: {out: {at: 4, u32: 7}}
  s_wakeup:
    code: |
      s_cmp_eq_u32 s8, 7
      s_wakeup
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:8
    expect: {out: {at: 8, u32: 7}}
  s_sleep:
    code: |
      s_cmp_eq_u32 s8, 7
      s_sleep 1
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:12
    expect: {out: {at: 12, u32: 7}}
  s_setprio:
    code: |
      s_cmp_eq_u32 s8, 7
      s_setprio 2
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:16
    expect: {out: {at: 16, u32: 7}}
  s_icache_inv:
    code: |
      s_cmp_eq_u32 s8, 7
      s_icache_inv
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:20
    expect: {out: {at: 20, u32: 7}}
  s_incperflevel:
    code: |
      s_cmp_eq_u32 s8, 7
      s_incperflevel 1
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:24
    expect: {out: {at: 24, u32: 7}}
  s_decperflevel:
    code: |
      s_cmp_eq_u32 s8, 7
      s_decperflevel 1
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:28
    expect: {out: {at: 28, u32: 7}}
  s_ttracedata:
    code: |
      s_cmp_eq_u32 s8, 7
      s_ttracedata
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:32
    expect: {out: {at: 32, u32: 7}}
  s_ttracedata_imm:
    code: |
      s_cmp_eq_u32 s8, 7
      s_ttracedata_imm 1
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:36
    expect: {out: {at: 36, u32: 7}}
  s_inst_prefetch:
    code: |
      s_cmp_eq_u32 s8, 7
      s_inst_prefetch 1
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:40
    expect: {out: {at: 40, u32: 7}}
  s_wait_idle:
    code: |
      s_cmp_eq_u32 s8, 7
      s_wait_idle
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:44
    expect: {out: {at: 44, u32: 7}}
  s_waitcnt_depctr:
    code: |
      s_cmp_eq_u32 s8, 7
      s_waitcnt_depctr 0xffe3
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:48
    expect: {out: {at: 48, u32: 7}}
  s_waitcnt_vmcnt:
    code: |
      s_cmp_eq_u32 s8, 7
      s_waitcnt_vmcnt s8, 0
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:52
    expect: {out: {at: 52, u32: 7}}
  s_waitcnt_expcnt:
    code: |
      s_cmp_eq_u32 s8, 7
      s_waitcnt_expcnt s8, 0
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:56
    expect: {out: {at: 56, u32: 7}}
  s_waitcnt_lgkmcnt:
    code: |
      s_cmp_eq_u32 s8, 7
      s_waitcnt_lgkmcnt s8, 0
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:60
    expect: {out: {at: 60, u32: 7}}
  s_waitcnt_vscnt:
    code: |
      s_cmp_eq_u32 s8, 7
      s_waitcnt_vscnt s8, 0
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:64
    expect: {out: {at: 64, u32: 7}}
  s_memtime:
    code: |
      s_cmp_eq_u32 s8, 7
      s_memtime s[10:11]
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:68
    expect: {out: {at: 68, u32: 7}}
  s_memrealtime:
    code: |
      s_cmp_eq_u32 s8, 7
      s_memrealtime s[6:7]
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:72
    expect: {out: {at: 72, u32: 7}}
  v_nop:
    code: |
      s_cmp_eq_u32 s8, 7
      v_nop
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:76
    expect: {out: {at: 76, u32: 7}}
  v_pipeflush:
    code: |
      s_cmp_eq_u32 s8, 7
      v_pipeflush
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:80
    expect: {out: {at: 80, u32: 7}}
  v_clrexcp:
    code: |
      s_cmp_eq_u32 s8, 7
      v_clrexcp
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:84
    expect: {out: {at: 84, u32: 7}}
  s_gl1_inv:
    code: |
      s_cmp_eq_u32 s8, 7
      s_gl1_inv
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:88
    expect: {out: {at: 88, u32: 7}}
  s_dcache_inv:
    code: |
      s_cmp_eq_u32 s8, 7
      s_dcache_inv
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:92
    expect: {out: {at: 92, u32: 7}}
  s_atc_probe:
    code: |
      s_cmp_eq_u32 s8, 7
      s_atc_probe 7, s[0:1], 0
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:96
    expect: {out: {at: 96, u32: 7}}
  s_atc_probe_buffer:
    code: |
      s_cmp_eq_u32 s8, 7
      s_atc_probe_buffer 7, s[0:3], 0
      s_cselect_b32 s9, s8, 0
      v_mov_b32 v1, s9
      buffer_store_dword v1, off, s[0:3], 0 offset:100
    expect: {out: {at: 100, u32: 7}}
  s_cbranch_cdbgsys:
    code: |
      v_mov_b32 v1, 0
      s_cbranch_cdbgsys store
      v_mov_b32 v1, 7
      store:
      buffer_store_dword v1, off, s[0:3], 0 offset:104
    expect: {out: {at: 104, u32: 7}}
  s_cbranch_cdbguser:
    code: |
      v_mov_b32 v1, 0
      s_cbranch_cdbguser store
      v_mov_b32 v1, 7
      store:
      buffer_store_dword v1, off, s[0:3], 0 offset:108
    expect: {out: {at: 108, u32: 7}}
  s_cbranch_cdbgsys_or_user:
    code: |
      v_mov_b32 v1, 0
      s_cbranch_cdbgsys_or_user store
      v_mov_b32 v1, 7
      store:
      buffer_store_dword v1, off, s[0:3], 0 offset:112
    expect: {out: {at: 112, u32: 7}}
  s_cbranch_cdbgsys_and_user:
    code: |
      v_mov_b32 v1, 0
      s_cbranch_cdbgsys_and_user store
      v_mov_b32 v1, 7
      store:
      buffer_store_dword v1, off, s[0:3], 0 offset:116
    expect: {out: {at: 116, u32: 7}}
  s_clause:
    code: |
      v_mov_b32 v1, 7
      s_clause 1
      buffer_store_dword v1, off, s[0:3], 0 offset:120
      buffer_store_dword v1, off, s[0:3], 0 offset:124
    expect: {out: {at: 120, u32: [7, 7]}}
