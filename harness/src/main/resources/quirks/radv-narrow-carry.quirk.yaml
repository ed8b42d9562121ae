format: 1
about: >-
  The carry of an 8-bit OpIAddCarry of constants is 0.
kind: driver-bug
affects:
  - {driver: radv, from: 22.3.6, to: 25.0.7}
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int8]
  invocations: 16
  input: [0x00000010]
  right: [0x00000001]
  wrong: [0x00000000]
  declarations: |
    %u8 = OpTypeInt 8 0
    %v2u8 = OpTypeVector %u8 2
    %v2u8_pair = OpTypeStruct %v2u8 %v2u8
    %u8_0x99 = OpConstant %u8 0x99
    %u8_0xff = OpConstant %u8 0xff
  code: |
    %t1 = OpUConvert %u8 %in0
    %t2 = OpCompositeConstruct %v2u8 %t1 %u8_0x99
    %t3 = OpCompositeConstruct %v2u8 %t1 %u8_0xff
    %t4 = OpIAddCarry %v2u8_pair %t2 %t3
    %t5 = OpCompositeExtract %v2u8 %t4 1
    %t6 = OpCompositeExtract %u8 %t5 1
    %t7 = OpUConvert %uint %t6
    %out0 = OpCopyObject %uint %t7
measured:
  - {driver: "emulated:radv-32", version: 22.3.6, present: true, file: measured/emulated-radv-32-22.3.6.json}
  - {driver: "emulated:radv-32", version: 25.0.7, present: true, file: measured/emulated-radv-32-25.0.7.json}
  - {driver: "emulated:radv-64", version: 22.3.6, present: true, file: measured/emulated-radv-64-22.3.6.json}
  - {driver: "emulated:radv-64", version: 25.0.7, present: true, file: measured/emulated-radv-64-25.0.7.json}
