format: 1
about: >
  Products from one last place below the smallest normal to three above it, in eighths. With denormals
  flushed, those below are zero unless they round up to it at full precision.
memory:
  a:
    u32: [
      0x1fbc6da5, 0x1fcda4f9, 0x1f8512bd, 0x1fca1487, 0x1fac33be, 0x1fc3000d, 0x1fb184ff,
      0x1faa3187, 0x1fdf5527, 0x1f96332a, 0x1fad83a8, 0x1f96df64, 0x1fcabcb0, 0x1fee58d5,
      0x1f94c15c, 0x1ff8a330, 0x1faf0733, 0x1f9f44eb, 0x1f84a7f0, 0x1fd2595d, 0x1fc0031a,
      0x1fdd7d25, 0x1fca5358, 0x1f9d1615, 0x1f8f30e0, 0x1fcafbfa, 0x1fb3a760, 0x1febd523,
      0x1fbfa354, 0x1fb543c7, 0x1f8a5e6b, 0x1fb5fef0]
  b:
    u32: [
      0x202de6d4, 0x201f57ce, 0x20763d8b, 0x20222748, 0x203e49bb, 0x20280a75, 0x20389691,
      0x204088a9, 0x2012b90d, 0x205a29a4, 0x203cd959, 0x2059309a, 0x2021a0ca, 0x20097af1,
      0x205c47ff, 0x2003ca51, 0x203b3735, 0x204dbd5f, 0x207703ce, 0x201bc778, 0x202aa7eb,
      0x2013f1bc, 0x2021f4f3, 0x2050994c, 0x2064d765, 0x20216e67, 0x20366532, 0x200af232,
      0x202afd36, 0x2034c639, 0x206cd102, 0x20340c52]
  out: {size: 128, fill: 0xdeadbeef}
user-data: [{buffer: a}, {buffer: b}, {buffer: out}]
code: |
  v_lshlrev_b32 v0, 2, v0
  buffer_load_dword v1, v0, s[0:3], 0 offen
  buffer_load_dword v2, v0, s[4:7], 0 offen
  s_waitcnt vmcnt(0)
  v_mul_f32 v3, v1, v2
  buffer_store_dword v3, v0, s[8:11], 0 offen
  s_endpgm
expect:
  out:
    u32: [{value: 0, count: 6}, {value: 0x800000, count: 6}, {value: 0x800001, count: 8},
      {value: 0x800002, count: 8}, {value: 0x800003, count: 4}]
