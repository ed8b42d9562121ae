format: 1
about: >-
  A loop that shifts a negative 32-bit number right arithmetically gives the value of its first
  round.
kind: driver-bug
affects:
  - {driver: radv, from: 26.2.6}
rare: true
probe:
  invocations: 16
  input: []
  right: [0xfffffffe]
  wrong: [0xffe00000]
  code: |
    %t1 = OpBitwiseAnd %uint %uint_0x64287d6 %uint_3
    OpBranch %t2
    %t2 = OpLabel
    %t3 = OpPhi %uint %uint_0 %entry %t2_round %t2_latch
    %t4 = OpPhi %uint %uint_0x1f %entry %t2_next %t2_latch
    OpLoopMerge %t2_end %t2_latch None
    OpBranch %t2_body
    %t2_body = OpLabel
    %t5 = OpExtInst %uint %glsl UMax %uint_0x80000000 %t4
    %t6 = OpShiftRightArithmetic %uint %t5 %uint_0xa
    OpBranch %t2_latch
    %t2_latch = OpLabel
    %t2_next = OpCopyObject %uint %t6
    %t2_round = OpIAdd %uint %t3 %uint_1
    %t7 = OpULessThan %bool %t3 %t1
    OpBranchConditional %t7 %t2 %t2_end
    %t2_end = OpLabel
    %out0 = OpCopyObject %uint %t2_next
measured:
  - {driver: "emulated:radv-32", version: 26.2.6, present: true, file: measured/emulated-radv-32-26.2.6.json}
  - {driver: "emulated:radv-64", version: 26.2.6, present: true, file: measured/emulated-radv-64-26.2.6.json}
