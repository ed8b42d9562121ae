format: 1
about: >-
  Two nested 32-bit SMin lose the negation of an operand.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
rare: true
probe:
  invocations: 16
  input: [0x00000001, 0x0000fff8, 0x000003ff]
  right: [0xfffffff7]
  wrong: [0x00000001]
  code: |
    %t1 = OpExtInst %uint %glsl FindUMsb %in2
    %t2 = OpSNegate %uint %t1
    %t3 = OpExtInst %uint %glsl SMin %in1 %t2
    %t4 = OpExtInst %uint %glsl SMin %in0 %t3
    %out0 = OpCopyObject %uint %t4
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
