format: 1
about: Loops are left silently after 65,535 rounds, which is one budget for all of a shader's loops.
kind: driver-bug
affects:
  - {driver: lavapipe, to: 22.3.6}
workaround:
  about: A module records each loop that it left while the condition still held. That run counts as unsupported.
# The step is loaded too, so that no compiler works the count out.
probe:
  input: [300000, 3]
  right: [100000]
  wrong: [65535]
  code: |
    OpBranch %loop
    %loop = OpLabel
    %out0 = OpPhi %uint %uint_0 %entry %rounds %body
    %value = OpPhi %uint %uint_0 %entry %next %body
    %again = OpULessThan %bool %value %in0
    OpLoopMerge %left %body DontUnroll
    OpBranchConditional %again %body %left
    %body = OpLabel
    %rounds = OpIAdd %uint %out0 %uint_1
    %next = OpIAdd %uint %value %in1
    OpBranch %loop
    %left = OpLabel
measured:
  - {driver: lavapipe, version: 22.3.6, present: true, file: measured/lavapipe-22.3.6.json}
