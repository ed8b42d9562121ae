format: 1
about: >-
  A 32-bit UDiv or UMod of a sign-extended 16-bit field is wrong when the field is negative.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  invocations: 16
  input: [0x4318bcd0, 0x00000038]
  right: [0x049247f1]
  wrong: [0x049247e1]
  code: |
    %t1 = OpBitFieldSExtract %uint %in0 %uint_0x0 %uint_0x10
    %t2 = OpUDiv %uint %t1 %in1
    %out0 = OpCopyObject %uint %t2
