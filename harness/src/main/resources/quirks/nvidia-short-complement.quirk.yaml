format: 1
about: >-
  The complement of a vector of 16-bit remainders loses its high bits.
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
  input: [0xffffff00]
  right: [0x000000ff]
  wrong: [0x00000000]
  declarations: |
    %u16 = OpTypeInt 16 0
    %v2u16 = OpTypeVector %u16 2
    %u16_0x16 = OpConstant %u16 0x16
    %v2u16_0x16 = OpConstantComposite %v2u16 %u16_0x16 %u16_0x16
    %u8 = OpTypeInt 8 0
    %v4u8 = OpTypeVector %u8 4
  code: |
    %t1 = OpIMul %uint %FirstRow %uint_4
    %t2 = OpIAdd %uint %t1 %uint_0
    %t3 = OpAccessChain %WordPointer %Buffer %uint_0 %t2
    %t4 = OpLoad %uint %t3
    %t5 = OpUConvert %u16 %t4
    %t6 = OpUConvert %u16 %t4
    %t7 = OpCompositeConstruct %v2u16 %t5 %t6
    %t8 = OpUMod %v2u16 %t7 %v2u16_0x16
    %t9 = OpNot %v2u16 %t8
    %t10 = OpBitcast %v4u8 %t9
    %t11 = OpCompositeExtract %u8 %t10 3
    %t12 = OpUConvert %uint %t11
    %out0 = OpCopyObject %uint %t12
