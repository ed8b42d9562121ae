format: 1
about: >
  A loop rotates its registers each round, and a value from before the last turn is used after it.
workgroup: [1, 1, 1]
groups: [4, 1, 1]
memory:
  out: {size: 48, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, s4
  v_mov_b32 v2, 1
  v_mov_b32 v3, 2
  v_mov_b32 v4, 3
parts:
  s_cbranch_scc0 back to a rotation:
    code: |
      loop:
      v_mov_b32 v5, v2
      v_mov_b32 v2, v3
      v_mov_b32 v3, v4
      v_mov_b32 v4, v5
      s_sub_u32 s4, s4, 1
      s_cbranch_scc0 loop
      buffer_store_dword v2, v1, s[0:3], 0 offen
      buffer_store_dword v3, v1, s[0:3], 0 offen offset:16
      buffer_store_dword v5, v1, s[0:3], 0 offen offset:32
    expect:
      out:
        # v2
        - {at: 0, u32: [2, 3, 1, 2]}
        # v3
        - {at: 16, u32: [3, 1, 2, 3]}
        # v5
        - {at: 32, u32: [1, 2, 3, 1]}
