format: 1
about: >
  An inactive lane gets 0 in every mask that a vector instruction writes, and keeps its registers.
memory:
  out: {size: 768, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v3, 7
  s_mov_b32 vcc_lo, -1
  s_mov_b32 s12, -1
  s_mov_b32 s14, -1
  s_mov_b32 exec_lo, 0xffff
  v_cmp_ge_u32 vcc_lo, v0, 0
  s_mov_b32 s10, vcc_lo
  v_cmp_tru_f32 s12, v0, v0
  v_sub_co_u32 v3, s14, v0, 64
  v_cmp_class_f32 s16, v0, 0x3ff
  v_cmpx_le_u32 4, v0
  s_mov_b32 s18, exec_lo
  s_mov_b32 exec_lo, -1
  v_mov_b32 v2, s10
  buffer_store_dword v2, v1, s[0:3], 0 offen
  v_mov_b32 v2, s12
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:128
  v_mov_b32 v2, s14
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:256
  v_mov_b32 v2, s16
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:384
  v_mov_b32 v2, s18
  buffer_store_dword v2, v1, s[0:3], 0 offen offset:512
  buffer_store_dword v3, v1, s[0:3], 0 offen offset:640
  s_endpgm
expect:
  out:
    # VCC of a compare that is true in all lanes
    - {at: 0, u32: [{value: 0xffff, count: 32}]}
    # v_cmp_tru_f32
    - {at: 128, u32: [{value: 0xffff, count: 32}]}
    # the borrow
    - {at: 256, u32: [{value: 0xffff, count: 32}]}
    # v_cmp_class_f32
    - {at: 384, u32: [{value: 0xffff, count: 32}]}
    # EXEC after v_cmpx
    - {at: 512, u32: [{value: 0xfff0, count: 32}]}
    # the difference
    - {at: 640, u32: [{value: 0xffffffc0, count: 16, step: 1}, {value: 7, count: 16}]}
