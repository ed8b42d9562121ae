about: FP16_OVFL makes an approximation that overflows the largest half, and leaves every other result alone.
workgroup: [3, 1, 1]
float-mode: {fp16-overflow: true}
memory:
  in: {u32: [0x4400, 0x0001, 0x7c00]}
  out: {size: 24, fill: 0xdeadbeef}
user-data: [{buffer: out}, {buffer: in}]
code: |
  v_lshlrev_b32 v1, 2, v0
  buffer_load_dword v2, v1, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
parts:
  v_rcp_f16:
    code: |
      v_mov_b32 v4, 0
      v_rcp_f16 v4, v2
      buffer_store_dword v4, v1, s[0:3], 0 offen offset:0
    expect: {out: {at: 0, u32: [0x3400, 0x7bff, 0]}}
  v_sqrt_f16:
    code: |
      v_mov_b32 v4, 0
      v_sqrt_f16 v4, v2
      buffer_store_dword v4, v1, s[0:3], 0 offen offset:12
    expect: {out: {at: 12, u32: [0x4000, 0x0c00, 0x7c00]}}
