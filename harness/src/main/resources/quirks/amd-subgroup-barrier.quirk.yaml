format: 1
about: A control barrier of subgroup scope becomes a workgroup barrier.
kind: driver-bug
affects:
  - {driver: amd-proprietary, from: 32.0.21042.62, to: 32.0.21042.62}
reported: [The notes of AnyPS5]
workaround:
  about: Use a subgroup memory barrier alone. The built-in recompiler does not.
# The upper subgroups pass a barrier of their own before they store. If that counts for the
# workgroup, the first invocation gets through the last barrier early, and loads the old value.
# The second output tells that from a driver that never loads the input.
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
    OpSelectionMerge %joined None
    OpBranchConditional %upper %late %joined
    %late = OpLabel
    OpControlBarrier %uint_3 %uint_3 %uint_0x108
    OpAtomicStore %flag %uint_2 %uint_0 %in0
    OpBranch %joined
    %joined = OpLabel
    OpControlBarrier %uint_2 %uint_2 %uint_0x108
    %out0 = OpAtomicLoad %uint %flag %uint_2 %uint_0
    %out1 = OpCopyObject %uint %in0
