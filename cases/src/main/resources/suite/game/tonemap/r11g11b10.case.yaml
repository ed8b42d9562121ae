# Code: RADV 22.3.6. Expected values: the original shader on lavapipe 22.3.6.
format: 1
about: "Narrows three packed halves to the unsigned floats of R11G11B10, on their bits."
wave: 64
workgroup: [64, 1, 1]
groups: [1, 1, 1]
user-data: [{u64: 0}, 0x10000]
system-sgprs: [scratch-offset]
code: |
  s_movk_i32 s3, 0x8000
  s_nop 0 ; s_clause 0x1
  s_load_dwordx4 s[4:7], s[2:3], null
  s_load_dwordx4 s[0:3], s[2:3], 0x10
  v_lshlrev_b32_e32 v1, 3, v0
  s_waitcnt lgkmcnt(0)
  buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen
  v_lshlrev_b32_e32 v0, 2, v0
  s_waitcnt vmcnt(0)
  v_add_nc_u32_sdwa v1, 8, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
  v_add_nc_u32_sdwa v2, 8, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
  v_add_nc_u32_sdwa v3, 16, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
  v_med3_i32 v1, 0x7bff, 0, v1
  v_med3_i32 v2, 0x7bff, 0, v2
  v_med3_i32 v3, 0x7bff, 0, v3
  v_lshrrev_b32_e32 v1, 4, v1
  v_lshrrev_b32_e32 v2, 4, v2
  v_lshrrev_b32_e32 v3, 5, v3
  v_lshl_or_b32 v1, v2, 11, v1
  v_lshl_or_b32 v1, v3, 22, v1
  buffer_store_dword v1, v0, s[0:3], 0 offen glc
  s_endpgm
  .fill 59, 4, 0xbf9f0000
memory:
  radv-descriptors: {base: 0xffff800000010000, table: [{buffer: Pixels.0.0}, {buffer: Narrow.0.1}]}
  radv-descriptors-48: {base: 0x800000010000, table: [{buffer: Pixels.0.0}, {buffer: Narrow.0.1}]}
  Pixels.0.0:
    hex: |
      3851d9d4be70399b3af01d4f0325f41d6da712c84bf0b5404de9ef9c580f9afb
      07b1e805f1d00c2d70921c50f6a8335e385586b4b4e05a005f8f5c027a781d90
      e7f2bc406c0e3149ca42d20396de08fa2e2330b0443020ded6381ffb90c4ed91
      dc4b47033b1a87699d61ccb9c09a13fcf301cf8ba6049d2fa91b8f4e15a7cbab
      2b3c7410ac42f25b7d0e354691a3b6aa6e5583b0c948e1d00cd5409bc8acafee
      5adf94be4b03aa884078810b6680b64fc2441234d87c311574b92e6aa60b7340
      2d3cbcf2e6d49fb0fa2c540cdb492c65560a9dc44286569e9724959ceb724c06
      aa9410ee8afdf850026a937ace79cc24cd43cc30b37f81e768c9824914db20a8
      15b6105283609c18eb6bb3785cbb81b60d426f911789c3901e021d60de55a8c9
      f448cd005f4ed41c8bbe3402e2ba5b7b3b598f599d9719b82d2098a347de6656
      0b2116beea5404baf68c5630fdf5d131bd30f7d1b1450ced4abce3d58b2879bd
      5f8d9bb6320f734d82f1fc4f8a8b5af036132ec500a3e38b6b060b26277235fa
      36a8035284f52735c445cb7da50b55338c3ee76078046f8dc4154937d951a046
      15a7f3f46c2dddc2917272bdac47497be433e59144d46018c938d1559d87b594
      c02a0d98b759050ffd3f33c13c227a38a307515fd2613e6131454baeb0cc842b
      3c8fdf58746ae5d85ea594d6325fcc006eb1850ad0b1e3a5f1e7039d90a32205
  Narrow.0.1: {size: 256, fill: 0xdeadbeef}
expect:
  Narrow.0.1:
    - hex: |
        140580e10090274a000000000000c01e00f802000010280054050000003001f1
        0060e01c2dec0100330280608d030000bea481341a0600001f004009bb492700
        c33b4885e818230057058091000000000000800684c705004c0cdaf700187517
        c3030000d02ac693a50000004902c0e500000000a04ebdf33d6cd8f700c02400
        000829c1bf5e3c00210400002210f0ab8f6cc09c0018010094cd2c0003020000
        1102c0a9002818000c03808b000000510000801e0000280033010000670853e4
        000029005cfc7d17e97330095ca9dba30000c05a2907408f3e0300008deb2a00
        ac0280b3000480447aa8efc35304000000702cd5000080be0040050000000000
