format: 1
about: A barrier does not wait for a wave that has ended.
workgroup: [96, 1, 1]
lds: 384
memory:
  out: {size: 768, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  v_readfirstlane_b32 s10, v0
  s_barrier
  s_cmp_eq_u32 s10, 32
  s_cbranch_scc1 end
  v_xor_b32 v3, 256, v1
  ds_read_b32 v2, v3
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_write_b32 v1, v2
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b32 v4, v3
  s_waitcnt lgkmcnt(0)
  buffer_store_dword v2, v1, s[0:3], 0 offen
  buffer_store_dword v4, v1, s[0:3], 0 offen offset:384
  end:
  s_endpgm
expect:
  out:
    # the other wave's values
    - at: 0
      u32: [
        {value: 64, count: 32, step: 1}, {value: 0xdeadbeef, count: 32},
        {value: 0, count: 32, step: 1}]
    # and back
    - at: 384
      u32: [
        {value: 0, count: 32, step: 1}, {value: 0xdeadbeef, count: 32},
        {value: 64, count: 32, step: 1}]
