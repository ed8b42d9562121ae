format: 1
about: >
  A 64-bit flat atomic in the private aperture updates two dwords of the lane's own, although they lie
  a wave apart in memory. Its address is aligned to a dword.
workgroup: [2, 1, 1]
scratch: 16
memory:
  out: {size: 64, fill: 0xdeadbeef}
user-data: [{buffer: out, stride: 32}]
code: |
  v_mov_b32 v2, 1
  v_mov_b32 v3, -1
  v_add_nc_u32 v4, 30, v0
  v_mov_b32 v5, 4
  scratch_store_dwordx4 off, v[2:5], off
  s_waitcnt_vscnt null, 0
  s_mov_b64 s[8:9], src_private_base
  v_mov_b32 v6, 7
  v_mov_b32 v7, s9
  v_mov_b32 v8, 2
  v_mov_b32 v9, 100
  flat_atomic_add_x2 v[10:11], v[6:7], v[8:9] glc
  ; Only lane 0 holds the comparand.
  v_mov_b32 v2, 55
  v_mov_b32 v3, 66
  v_mov_b32 v4, 131
  v_mov_b32 v6, 8
  flat_atomic_cmpswap_x2 v[12:13], v[6:7], v[2:5] glc
  s_waitcnt 0
  scratch_load_dwordx4 v[2:5], off, off
  s_waitcnt 0
  buffer_store_dwordx4 v[10:13], v0, s[0:3], 0 idxen
  buffer_store_dwordx4 v[2:5], v0, s[0:3], 0 idxen offset:16
  s_endpgm
expect:
  # For each lane, what the two atomics returned, and then its scratch.
  out:
    u32: [
      0xffffffff, 30, 131, 4, 1, 1, 55, 66,
      0xffffffff, 31, 132, 4, 1, 1, 132, 4]
