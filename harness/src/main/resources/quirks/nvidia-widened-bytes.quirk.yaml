format: 1
about: >-
  Four bytes that are widened to 16 bits and cast to 64 lose their high dword.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int16, int64, int8]
  invocations: 16
  input: [0x09d600ff, 0x09d60100]
  right: [0x09d600ff, 0x000900d6]
  wrong: [0x09d600ff, 0x00000000]
  declarations: |
    %u8 = OpTypeInt 8 0
    %v4u8 = OpTypeVector %u8 4
    %u16 = OpTypeInt 16 0
    %v4u16 = OpTypeVector %u16 4
    %u64 = OpTypeInt 64 0
  code: |
    %out0 = OpCopyObject %uint %in0
    %t1 = OpBitcast %v4u8 %in1
    %t2 = OpUConvert %v4u16 %t1
    %t3 = OpBitcast %u64 %t2
    %t4 = OpBitcast %v2uint %t3
    %t5 = OpCompositeExtract %uint %t4 1
    %out1 = OpCopyObject %uint %t5
