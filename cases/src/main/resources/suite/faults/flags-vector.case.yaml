format: 1
about: Vector adds and subtracts write their carry. Each lane has its own operands, from v2 up.
workgroup: [6, 1, 1]
memory:
  in:
    u32: [
      0xffffffff, 1,
      0xffffffff, 0,
      0, 1,
      0, 0,
      0x80000000, 0x80000000,
      5, 3]
  out: {size: 192, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in, stride: 8}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dwordx2 v[2:3], v0, s[4:7], 0 idxen
  s_waitcnt vmcnt(0)
parts:
  v_add_co_u32 v8, vcc_lo, v2, v3:
    code: |
      v_add_co_u32 v8, vcc_lo, v2, v3
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen
    expect: {out: {at: 0, u32: [1, 0, 0, 0, 1, 0]}}
  v_sub_co_u32 v8, vcc_lo, v2, v3:
    code: |
      v_sub_co_u32 v8, vcc_lo, v2, v3
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:24
    expect: {out: {at: 24, u32: [0, 0, 1, 0, 0, 0]}}
  v_subrev_co_u32 v8, vcc_lo, v2, v3:
    code: |
      v_subrev_co_u32 v8, vcc_lo, v2, v3
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:48
    expect: {out: {at: 48, u32: [1, 1, 0, 0, 0, 1]}}
  v_add_co_ci_u32 v8, vcc_lo, v2, v3, s12:
    code: |
      s_mov_b32 s12, -1
      v_add_co_ci_u32 v8, vcc_lo, v2, v3, s12
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:72
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:96
    expect:
      out:
        - {at: 72, u32: [1, 0, 2, 1, 1, 9]}
        # v_cndmask_b32 v8, 0, 1, vcc_lo
        - {at: 96, u32: [1, 1, 0, 0, 1, 0]}
  v_sub_co_ci_u32 v8, vcc_lo, v2, v3, s12:
    code: |
      s_mov_b32 s12, -1
      v_sub_co_ci_u32 v8, vcc_lo, v2, v3, s12
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:120
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:144
    expect:
      out:
        - {at: 120, u32: [0xfffffffd, 0xfffffffe, 0xfffffffe, 0xffffffff, 0xffffffff, 1]}
        # v_cndmask_b32 v8, 0, 1, vcc_lo
        - {at: 144, u32: [0, 0, 1, 1, 1, 0]}
  v_mad_u64_u32 v[10:11], vcc_lo, v2, v3, -1:
    code: |
      v_mad_u64_u32 v[10:11], vcc_lo, v2, v3, -1
      v_cndmask_b32 v8, 0, 1, vcc_lo
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:168
    expect: {out: {at: 168, u32: [1, 0, 0, 0, 1, 1]}}
