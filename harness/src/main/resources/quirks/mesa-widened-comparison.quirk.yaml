format: 1
about: >-
  A sign-extended 32-bit integer is never found less than a 64-bit constant.
kind: driver-bug
affects:
  - {driver: radv, from: 22.3.6, to: 22.3.6}
  - {driver: lavapipe, from: 22.3.6, to: 22.3.6}
rare: true
probe:
  needs: [int16, int64]
  invocations: 16
  input: [0x80000000]
  right: [0x00000001]
  wrong: [0x00000800]
  declarations: |
    %u64 = OpTypeInt 64 0
    %u64_0x40000 = OpConstant %u64 0x40000
    %u16 = OpTypeInt 16 0
    %u16_0x1 = OpConstant %u16 0x1
    %u16_0x800 = OpConstant %u16 0x800
  code: |
    %t1 = OpSConvert %u64 %in0
    %t2 = OpSLessThan %bool %t1 %u64_0x40000
    %t3 = OpSelect %u16 %t2 %u16_0x1 %u16_0x800
    %t4 = OpUConvert %uint %t3
    %out0 = OpCopyObject %uint %t4
measured:
  - {driver: "emulated:radv-32", version: 22.3.6, present: true, file: measured/emulated-radv-32-22.3.6.json}
  - {driver: "emulated:radv-64", version: 22.3.6, present: true, file: measured/emulated-radv-64-22.3.6.json}
  - {driver: lavapipe, version: 22.3.6, present: true, file: measured/lavapipe-22.3.6.json}
