format: 1
about: A divergent read of several dwords through a device address hangs the GPU.
kind: driver-bug
affects:
  - {driver: nvidia, from: 590.48.01, to: 610.62}
reported: [The notes of AnyPS5]
workaround:
  about: Load in a function that is not inlined, or under no branch that parts the lanes, as the built-in recompiler always does.
model: hanging-read
probe:
  needs: [device-addresses]
  invocations: 64
  input: [1, 2, 3, 4]
  right: [10]
  symptom: hung
  declarations: |
    %VectorPointer = OpTypePointer PhysicalStorageBuffer %v4uint
    %PairPointer = OpTypePointer PhysicalStorageBuffer %v2uint
  code: |
    %address = OpCompositeConstruct %v2uint %addressLow %addressHigh
    %parity = OpBitwiseAnd %uint %index %in0
    %even = OpIEqual %bool %parity %uint_0
    OpSelectionMerge %joined None
    OpBranchConditional %even %whole %partial
    %whole = OpLabel
    %vectorPointer = OpBitcast %VectorPointer %address
    %four = OpLoad %v4uint %vectorPointer Aligned 4
    OpBranch %joined
    %partial = OpLabel
    %pairPointer = OpBitcast %PairPointer %address
    %two = OpLoad %v2uint %pairPointer Aligned 4
    %twice = OpCompositeConstruct %v4uint %two %two
    OpBranch %joined
    %joined = OpLabel
    %read = OpPhi %v4uint %four %whole %twice %partial
    %front = OpVectorShuffle %v2uint %read %read 0 1
    %back = OpVectorShuffle %v2uint %read %read 2 3
    %sums = OpIAdd %v2uint %front %back
    %left = OpCompositeExtract %uint %sums 0
    %right = OpCompositeExtract %uint %sums 1
    %out0 = OpIAdd %uint %left %right
