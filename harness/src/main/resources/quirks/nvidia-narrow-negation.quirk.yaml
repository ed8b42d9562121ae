format: 1
about: >-
  Negating the least 8-bit or 16-bit integer does not wrap, so a signed operation after it sees a
  positive number.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
covers: [SNegate/u8, SNegate/u16, SAbs/u8, SAbs/u16]
rare: true
probe:
  needs: [int8]
  invocations: 16
  input: [0x7f1a0080]
  right: [0x000000ff]
  wrong: [0x00000001]
  declarations: |
    %u8 = OpTypeInt 8 0
    %u8_0x7 = OpConstant %u8 0x7
  code: |
    %t1 = OpUConvert %u8 %in0
    %t2 = OpSNegate %u8 %t1
    %t3 = OpShiftRightArithmetic %u8 %t2 %u8_0x7
    %t4 = OpUConvert %uint %t3
    %out0 = OpCopyObject %uint %t4
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
