format: 1
about: >
  An inactive lane gets 0 in every mask that a vector instruction writes, and keeps its registers.
wave: 64
memory:
  out: {size: 2816, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v3, 7
  s_mov_b64 vcc, -1
  s_mov_b64 s[12:13], -1
  s_mov_b64 s[14:15], -1
  s_mov_b32 exec_lo, 0xffff
  s_mov_b32 exec_hi, 0xff0000
  v_cmp_ge_u32 vcc, v0, 0
  s_mov_b64 s[10:11], vcc
  v_cmp_tru_f32 s[12:13], v0, v0
  v_sub_co_u32 v3, s[14:15], v0, 64
  v_cmp_class_f32 s[16:17], v0, 0x3ff
  v_cmpx_le_u32 4, v0
  s_mov_b64 s[18:19], exec
  s_mov_b64 exec, -1
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s11
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
  v_mov_b32 v2, s13
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:768
  v_mov_b32 v2, s14
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1024
  v_mov_b32 v2, s15
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1280
  v_mov_b32 v2, s16
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1536
  v_mov_b32 v2, s17
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:1792
  v_mov_b32 v2, s18
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:2048
  v_mov_b32 v2, s19
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:2304
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:2560
  s_endpgm
expect:
  out:
    # VCC of a compare that is true in all lanes
    - {at: 0, u32: [{value: 0xffff, count: 64}]}
    # its high half
    - {at: 256, u32: [{value: 0xff0000, count: 64}]}
    # v_cmp_tru_f32
    - {at: 512, u32: [{value: 0xffff, count: 64}]}
    # its high half
    - {at: 768, u32: [{value: 0xff0000, count: 64}]}
    # the borrow
    - {at: 1024, u32: [{value: 0xffff, count: 64}]}
    # its high half
    - {at: 1280, u32: [{value: 0xff0000, count: 64}]}
    # v_cmp_class_f32
    - {at: 1536, u32: [{value: 0xffff, count: 64}]}
    # its high half
    - {at: 1792, u32: [{value: 0xff0000, count: 64}]}
    # EXEC after v_cmpx
    - {at: 2048, u32: [{value: 0xfff0, count: 64}]}
    # its high half
    - {at: 2304, u32: [{value: 0xff0000, count: 64}]}
    # the difference
    - at: 2560
      u32: [
        {value: 0xffffffc0, count: 16, step: 1}, {value: 7, count: 32},
        {value: 0xfffffff0, count: 8, step: 1}, {value: 7, count: 8}]
