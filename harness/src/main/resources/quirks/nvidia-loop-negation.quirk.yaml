format: 1
about: >-
  A loop that negates 0x7fffffff in each round gives it back unchanged after one round.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  invocations: 16
  input: [0x00000000]
  right: [0x80000001]
  wrong: [0x7fffffff]
  code: |
    %t1 = OpBitwiseAnd %uint %in0 %uint_3
    OpBranch %t2
    %t2 = OpLabel
    %t3 = OpPhi %uint %uint_0 %entry %t2_round %t2_latch
    %t4 = OpPhi %uint %uint_0x7fffffff %entry %t2_next %t2_latch
    OpLoopMerge %t2_end %t2_latch None
    OpBranch %t2_body
    %t2_body = OpLabel
    %t5 = OpSNegate %uint %t4
    OpBranch %t2_latch
    %t2_latch = OpLabel
    %t2_next = OpCopyObject %uint %t5
    %t2_round = OpIAdd %uint %t3 %uint_1
    %t6 = OpULessThan %bool %t3 %t1
    OpBranchConditional %t6 %t2 %t2_end
    %t2_end = OpLabel
    %out0 = OpCopyObject %uint %t2_next
