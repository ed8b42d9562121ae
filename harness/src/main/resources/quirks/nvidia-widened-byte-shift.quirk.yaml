format: 1
about: >-
  A uniform byte that is sign-extended to 64 bits and shifted left has its high dword inverted.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int64, int8]
  invocations: 16
  input: [0x4270eb5f]
  right: [0x0000002f]
  wrong: [0xffffffd0]
  declarations: |
    %u8 = OpTypeInt 8 0
    %u64 = OpTypeInt 64 0
    %u64_0x1f = OpConstant %u64 0x1f
  code: |
    %t1 = OpIMul %uint %FirstRow %uint_4
    %t2 = OpIAdd %uint %t1 %uint_0
    %t3 = OpAccessChain %WordPointer %Buffer %uint_0 %t2
    %t4 = OpLoad %uint %t3
    %t5 = OpUConvert %u8 %t4
    %t6 = OpSConvert %u64 %t5
    %t7 = OpShiftLeftLogical %u64 %t6 %u64_0x1f
    %t8 = OpBitcast %v2uint %t7
    %t9 = OpCompositeExtract %uint %t8 1
    %out0 = OpCopyObject %uint %t9
