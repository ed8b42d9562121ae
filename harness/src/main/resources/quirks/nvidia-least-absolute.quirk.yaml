format: 1
about: >-
  SAbs of the least 32-bit integer compares as below 2^31.
kind: disputed
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  needs: [int16]
  invocations: 16
  input: [0x80000000]
  right: [0x00000000]
  wrong: [0x000006c2]
  declarations: |
    %u16 = OpTypeInt 16 0
    %u16_0x0 = OpConstant %u16 0x0
    %u16_0x6c2 = OpConstant %u16 0x6c2
  code: |
    %t1 = OpExtInst %uint %glsl SAbs %in0
    %t2 = OpUGreaterThanEqual %bool %t1 %uint_0x80000000
    %t3 = OpSelect %u16 %t2 %u16_0x0 %u16_0x6c2
    %t4 = OpUConvert %uint %t3
    %out0 = OpCopyObject %uint %t4
