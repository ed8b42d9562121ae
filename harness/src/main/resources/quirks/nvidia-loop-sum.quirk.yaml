format: 1
about: >-
  A loop that adds the high half of an OpUMulExtended in each round gives a wrong sum.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  invocations: 16
  input: [0xff55007b, 0x000000ff, 0xffffffff]
  right: [0x000000f7]
  wrong: [0x000000fb]
  declarations: |
    %uint_pair = OpTypeStruct %uint %uint
  code: |
    %t1 = OpBitwiseAnd %uint %in0 %uint_3
    OpBranch %t2
    %t2 = OpLabel
    %t3 = OpPhi %uint %uint_0 %entry %t2_round %t2_latch
    %t4 = OpPhi %uint %in1 %entry %t2_next %t2_latch
    OpLoopMerge %t2_end %t2_latch None
    OpBranch %t2_body
    %t2_body = OpLabel
    %t5 = OpUMulExtended %uint_pair %in2 %uint_0xffffffff
    %t6 = OpCompositeExtract %uint %t5 1
    %t7 = OpIAdd %uint %t6 %t4
    OpBranch %t2_latch
    %t2_latch = OpLabel
    %t2_next = OpCopyObject %uint %t7
    %t2_round = OpIAdd %uint %t3 %uint_1
    %t8 = OpULessThan %bool %t3 %t1
    OpBranchConditional %t8 %t2 %t2_end
    %t2_end = OpLabel
    %t9 = OpExtInst %uint %glsl SMax %t2_next %in0
    %out0 = OpCopyObject %uint %t9
