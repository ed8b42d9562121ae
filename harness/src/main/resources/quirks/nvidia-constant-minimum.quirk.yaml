format: 1
about: >-
  SMin of two constant vectors of an unsigned 64-bit type gives the unsigned answer.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
rare: true
probe:
  needs: [int64]
  invocations: 16
  input: []
  right: [0xfc000000]
  wrong: [0x00000000]
  declarations: |
    %u64 = OpTypeInt 64 0
    %v2u64 = OpTypeVector %u64 2
    %u64_0x0 = OpConstant %u64 0x0
    %v2u64_0x0 = OpConstantComposite %v2u64 %u64_0x0 %u64_0x0
    %u64_0xfc00000000000000 = OpConstant %u64 0xfc00000000000000
    %v2u64_0xfc00000000000000 = OpConstantComposite %v2u64 %u64_0xfc00000000000000 %u64_0xfc00000000000000
  code: |
    %t1 = OpExtInst %v2u64 %glsl SMin %v2u64_0x0 %v2u64_0xfc00000000000000
    %t2 = OpExtInst %v2u64 %glsl UMax %v2u64_0x0 %t1
    %t3 = OpCompositeExtract %u64 %t2 1
    %t4 = OpBitcast %v2uint %t3
    %t5 = OpCompositeExtract %uint %t4 1
    %out0 = OpCopyObject %uint %t5
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
