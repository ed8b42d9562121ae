format: 1
about: A control barrier of subgroup scope becomes a workgroup barrier.
kind: driver-bug
affects:
  - {driver: amd-proprietary, from: 32.0.21042.62, to: 32.0.21042.62}
  - {driver: lavapipe, from: 25.0.7}
reported: [The notes of AnyPS5]
workaround:
  about: Use a subgroup memory barrier alone.
  switches: [+memory-fences]
model: widened-barrier
# The upper subgroups pass more barriers of their own before they store. If those count for the
# workgroup, the first invocation gets through the last barrier early, and loads the old value.
# The second output tells that from a driver that never loads the input. The barriers are in a loop
# because software drivers run both arms of a branch.
probe:
  needs: [subgroup-exchange]
  invocations: 128
  pinned: true
  hazardous: true
  input: [7]
  right: [7, 7]
  wrong: [0, 7]
  declarations: |
    %SharedWord = OpTypePointer Workgroup %uint
    %flag = OpVariable %SharedWord Workgroup
  code: |
    OpAtomicStore %flag %uint_2 %uint_0 %uint_0
    OpControlBarrier %uint_2 %uint_2 %uint_0x108
    %upper = OpUGreaterThanEqual %bool %index %uint_64
    %rounds = OpSelect %uint %upper %uint_3 %uint_1
    OpBranch %loop
    %loop = OpLabel
    %done = OpPhi %uint %uint_0 %entry %next %loop
    OpControlBarrier %uint_3 %uint_3 %uint_0x108
    %next = OpIAdd %uint %done %uint_1
    %again = OpULessThan %bool %next %rounds
    OpLoopMerge %after %loop None
    OpBranchConditional %again %loop %after
    %after = OpLabel
    OpSelectionMerge %joined None
    OpBranchConditional %upper %late %joined
    %late = OpLabel
    OpAtomicStore %flag %uint_2 %uint_0 %in0
    OpBranch %joined
    %joined = OpLabel
    OpControlBarrier %uint_2 %uint_2 %uint_0x108
    %out0 = OpAtomicLoad %uint %flag %uint_2 %uint_0
    %out1 = OpCopyObject %uint %in0
measured:
  - {driver: lavapipe, version: 25.0.7, present: true, file: measured/lavapipe-25.0.7.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.6, present: true, file: measured/lavapipe-26.2.6.json}
