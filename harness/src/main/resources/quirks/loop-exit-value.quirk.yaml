format: 1
about: >-
  A value that is loaded in a loop, and used after it, becomes 0 in an invocation that leaves the
  loop before its neighbours.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
  - {driver: lavapipe, from: 22.3.6, to: 22.3.6}
workaround:
  about: Carry the value out of the loop in a variable.
covers: [LOOP/*]
rare: true
probe:
  input: [7]
  right: [7]
  wrong: [0]
  code: |
    OpBranch %loop
    %loop = OpLabel
    %round = OpPhi %uint %uint_0 %entry %next %loop
    %loaded = OpLoad %uint %Word0
    %next = OpIAdd %uint %round %uint_1
    %again = OpULessThan %bool %round %index
    OpLoopMerge %after %loop None
    OpBranchConditional %again %loop %after
    %after = OpLabel
    %out0 = OpCopyObject %uint %loaded
measured:
  - {driver: lavapipe, version: 22.3.6, present: true, file: measured/lavapipe-22.3.6.json}
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
