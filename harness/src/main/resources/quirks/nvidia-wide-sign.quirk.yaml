format: 1
about: >-
  No pipeline can be made of a module with an SSign of a complement or a difference beside a 64-bit division.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
covers: [SSign/u64]
rare: true
probe:
  needs: [int64]
  invocations: 16
  input: [0x00000001, 0x00000000]
  right: [0xffffffff]
  symptom: crashed
  declarations: |
    %u64 = OpTypeInt 64 0
    %u64_0x8000000000b = OpConstant %u64 0x8000000000b
    %u64_0xff000000 = OpConstant %u64 0xff000000
  code: |
    %t1 = OpCompositeConstruct %v2uint %in0 %in1
    %t2 = OpBitcast %u64 %t1
    %t3 = OpUMod %u64 %t2 %u64_0x8000000000b
    %t4 = OpISub %u64 %t3 %u64_0xff000000
    %t5 = OpExtInst %u64 %glsl SSign %t4
    %t6 = OpBitcast %v2uint %t5
    %t7 = OpCompositeExtract %uint %t6 1
    %out0 = OpCopyObject %uint %t7
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
