format: 1
about: >-
  A 16-bit UMax with 0xffff, divided by 0xffff, gives 0.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int16]
  invocations: 16
  input: [0x0000fe1b]
  right: [0x00000001]
  wrong: [0x00000000]
  declarations: |
    %u16 = OpTypeInt 16 0
    %u16_0xffff = OpConstant %u16 0xffff
  code: |
    %t1 = OpUConvert %u16 %in0
    %t2 = OpExtInst %u16 %glsl UMax %u16_0xffff %t1
    %t3 = OpUDiv %u16 %t2 %u16_0xffff
    %t4 = OpUConvert %uint %t3
    %out0 = OpCopyObject %uint %t4
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
