format: 1
about: >-
  A sum of 8-bit vectors, after a signed division, loses a constant 0x80.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int16, int8]
  invocations: 16
  input: [0x02000000, 0x00000000, 0x00000000]
  right: [0x00000080]
  wrong: [0x00000000]
  declarations: |
    %u16 = OpTypeInt 16 0
    %v2u16 = OpTypeVector %u16 2
    %u8 = OpTypeInt 8 0
    %v2u8 = OpTypeVector %u8 2
    %u8_0x1f = OpConstant %u8 0x1f
    %v2u8_0x1f = OpConstantComposite %v2u8 %u8_0x1f %u8_0x1f
    %u8_0x80 = OpConstant %u8 0x80
    %v2u8_0x80 = OpConstantComposite %v2u8 %u8_0x80 %u8_0x80
  code: |
    %t1 = OpUConvert %u16 %in0
    %t2 = OpCompositeConstruct %v2u16 %t1 %t1
    %t3 = OpSConvert %v2u8 %t2
    %t4 = OpSDiv %v2u8 %t3 %v2u8_0x1f
    %t5 = OpIAdd %v2u8 %t4 %v2u8_0x80
    %t6 = OpUConvert %u8 %in1
    %t7 = OpUConvert %u8 %in2
    %t8 = OpCompositeConstruct %v2u8 %t6 %t7
    %t9 = OpIAdd %v2u8 %t5 %t8
    %t10 = OpCompositeExtract %u8 %t9 1
    %t11 = OpUConvert %uint %t10
    %out0 = OpCopyObject %uint %t11
