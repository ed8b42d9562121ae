format: 1
about: >-
  The store of a difference that overflows, of a signed quotient and a shifted 64-bit half, is
  dropped.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  needs: [int64]
  invocations: 16
  input: [0x039b560a, 0xfb00ff91]
  right: [0x80000000]
  wrong: [0xdeadbeef]
  declarations: |
    %v2uint_0x80010000 = OpConstantComposite %v2uint %uint_0x80010000 %uint_0x80010000
    %u64 = OpTypeInt 64 0
    %u64_0x3f = OpConstant %u64 0x3f
  code: |
    %t1 = OpCompositeConstruct %v2uint %in0 %in0
    %t2 = OpSDiv %v2uint %t1 %v2uint_0x80010000
    %t3 = OpCompositeConstruct %v2uint %in1 %uint_0x5518dbc6
    %t4 = OpBitcast %u64 %t3
    %t5 = OpShiftLeftLogical %u64 %t4 %u64_0x3f
    %t6 = OpBitcast %v2uint %t5
    %t7 = OpISub %v2uint %t2 %t6
    %t8 = OpCompositeExtract %uint %t7 1
    %out0 = OpCopyObject %uint %t8
