format: 1
about: >-
  The high half of a 64-bit integer, shifted right arithmetically by 56, is 0.
kind: driver-bug
affects:
  - {driver: radv, from: 22.3.6, to: 22.3.6}
rare: true
probe:
  needs: [int64]
  invocations: 16
  input: [0xffffffff, 0x80000001]
  right: [0xffffffff]
  wrong: [0x00000000]
  declarations: |
    %u64 = OpTypeInt 64 0
    %u64_0x38 = OpConstant %u64 0x38
  code: |
    %t1 = OpIMul %uint %FirstRow %uint_5
    %t2 = OpIAdd %uint %t1 %uint_0
    %t3 = OpAccessChain %WordPointer %Buffer %uint_0 %t2
    %t4 = OpLoad %uint %t3
    %t5 = OpCompositeConstruct %v2uint %t4 %in1
    %t6 = OpBitcast %u64 %t5
    %t7 = OpShiftRightArithmetic %u64 %t6 %u64_0x38
    %t8 = OpBitcast %v2uint %t7
    %t9 = OpCompositeExtract %uint %t8 1
    %out0 = OpCopyObject %uint %t9
measured:
  - {driver: "emulated:radv-32", version: 22.3.6, present: true, file: measured/emulated-radv-32-22.3.6.json}
  - {driver: "emulated:radv-64", version: 22.3.6, present: true, file: measured/emulated-radv-64-22.3.6.json}
