format: 1
about: >-
  A 64-bit SMin or SMax of a negated SAbs picks the wrong operand.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  needs: [int64]
  invocations: 16
  input: [0x7fff0000, 0x00000000]
  right: [0xff000000]
  wrong: [0xffffffff]
  declarations: |
    %u64 = OpTypeInt 64 0
    %u64_0xff00000000000000 = OpConstant %u64 0xff00000000000000
  code: |
    %t1 = OpIMul %uint %FirstRow %uint_5
    %t2 = OpIAdd %uint %t1 %uint_1
    %t3 = OpAccessChain %WordPointer %Buffer %uint_0 %t2
    %t4 = OpLoad %uint %t3
    %t5 = OpCompositeConstruct %v2uint %in0 %t4
    %t6 = OpBitcast %u64 %t5
    %t7 = OpExtInst %u64 %glsl SAbs %t6
    %t8 = OpSNegate %u64 %t7
    %t9 = OpExtInst %u64 %glsl SMin %u64_0xff00000000000000 %t8
    %t10 = OpBitcast %v2uint %t9
    %t11 = OpCompositeExtract %uint %t10 1
    %out0 = OpCopyObject %uint %t11
