# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Counts luminance by half stops, from the bits of each float, with two 16-bit counters to a dword."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000, 0x96]
system-sgprs: [scratch-offset]
code: |
  s_mov_b64 s[0:1], exec
  block1:
  s_mov_b64 s[4:5], exec
  v_cmpx_le_u32_e32 s3, v0
  s_andn2_b64 s[4:5], s[4:5], exec
  s_cbranch_scc0 block2
  s_mov_b64 exec, s[4:5]
  s_mov_b32 s4, s2
  s_movk_i32 s5, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[8:11], s[4:5], null
  s_load_dwordx4 s[4:7], s[4:5], 0x10
  v_lshlrev_b32_e32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dword v1, v1, s[8:11], 0 offen
  v_add_nc_u32_e32 v0, 64, v0
  s_waitcnt vmcnt(0)
  v_ashrrev_i32_e32 v1, 22, v1
  v_add_nc_u32_e32 v1, 0xffffff06, v1
  v_med3_i32 v1, 15, 0, v1
  v_ashrrev_i32_e32 v2, 1, v1
  v_lshlrev_b32_e32 v2, 2, v2
  v_and_b32_e32 v1, 1, v1
  v_lshlrev_b32_e32 v1, 4, v1
  v_lshlrev_b32_e64 v1, v1, 1
  buffer_atomic_add v1, v2, s[4:7], 0 offen
  s_branch block1
  block2:
  s_endpgm
  .fill 62, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Luminance.0.0}, {buffer: Histogram.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Luminance.0.0}, {buffer: Histogram.0.1}]}
  radv-push: {base: 0xffff800010000000, u32: [0x96]}
  radv-push-48: {base: 0x800010000000, u32: [0x96]}
  Luminance.0.0:
    hex: |
      e2e8e9417df119413cf9cb41cd23b041e936bf4181425541658576411c931d42
      51ab0c429199164275f82f4105fda4406ea6bb4058f56d3fecf4ae4162511a42
      82bf8540fd0bc8416d748341816bf84101841e421dea9b4119ccee41d19bea41
      7dc40242f3380642388ba841c3e40f426871ab40c6a3544068921c427f27e741
      57cfe4417552b74081259441f3ba373e230937402cfd5e4105d058413f7f0942
      91721b42f4840a42a506c441c81ae540bd3e0b41cbb70842fc1cc63ea588dd41
      f5d1f6415b0fe441ce300741f096fa41d9401742c0c7113f4f4a7c41459b0842
      9988fb419cf41e42f54b0d4221f9d94058ee194240c6e741dac0d84109b40042
      ae418d4140de9341d07308425096a041fcb51e424c151b42e6fc61415200f23f
      425b3740cd07953f43c69a4114831b423d421e42db94f5417972a04144892341
      7adc454192b907421f560540b064d03e45776241850c5e40c20c08421e9b163e
      370d45415f1daa41a1021342176a3141c8e10b427e29c341dd611142bfcae33f
      9ff3ce412afa9e41ff24a241d49ea6418b786a4104d898413345e14147924e41
      ebb0ee3e1c55e0414e83ee410e55c241ca731641d6fc7841bed511420e42d640
      584c203e88882941c8d90e4296713e41db3f89413b04dc4107b882411ff46141
      76f6d641faeeec41111c0f422496b9411771a3411fa9474198dfac417db21b42
      315dc441081b8b3f517cdc414cb1c941a0da02426a28ed41c10eca41f6874941
      ce1cf041347bf3403ccd9c40a240e44172491542101c47415373a9417e17e540
      ddc4914079dcda4153b87241ca93bd415b7f164234edaa41
  Histogram.0.1: {size: 32, fill: 0x0}
expect:
  Histogram.0.1:
    - hex: |
        0300030001000100020002000300020007000500090011001900220024000000
