format: 1
about: Each lane counts its Collatz steps and leaves the loop when it is done; all leave after 20.
memory:
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_add_nc_u32 v3, 1, v0
  v_mov_b32 v2, 0
  s_mov_b32 s10, 0
  loop:
  v_cmpx_ne_u32 1, v3
  s_cbranch_execz done
  v_and_b32 v4, 1, v3
  v_cmp_eq_u32 vcc_lo, 1, v4
  v_mad_u32_u24 v4, v3, 3, 1
  v_lshrrev_b32 v3, 1, v3
  v_cndmask_b32 v3, v3, v4, vcc_lo
  s_add_u32 s10, s10, 1
  v_mov_b32 v2, s10
  s_cmp_lt_u32 s10, 20
  s_cbranch_scc1 loop
  done:
  s_mov_b32 exec_lo, -1
  buffer_store_dword v2, v1, s[0:3], 0 offen
  s_endpgm
expect:
  out:
    # steps
    - at: 0
      u32: [
        0, 1, 7, 2, 5, 8, 16, 3, 19, 6, 14, 9, 9, 17, 17, 4, 12, 20, 20, 7, 7, 15, 15, 10, 20, 10,
        20, 18, 18, 18, 20, 5]
