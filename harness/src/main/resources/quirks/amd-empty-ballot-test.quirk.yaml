format: 1
about: Testing each half of a ballot for zero, and joining the answers, is miscompiled beside selects.
kind: driver-bug
affects:
  - {driver: amd-proprietary, from: 32.0.21045.5002, to: 32.0.21045.5002}
reported: [The notes of AnyPS5]
workaround:
  about: OR the halves, and compare once.
  switches: [+joined-zero-tests]
model: negated-zero-test
probe:
  needs: [subgroup-exchange]
  invocations: 64
  pinned: true
  input: [1, 64, 11, 22]
  right: [22, 11]
  code: |
    %one = OpIEqual %bool %index %in0
    %some = OpGroupNonUniformBallot %v4uint %uint_3 %one
    %someLow = OpCompositeExtract %uint %some 0
    %someHigh = OpCompositeExtract %uint %some 1
    %someLowClear = OpIEqual %bool %someLow %uint_0
    %someHighClear = OpIEqual %bool %someHigh %uint_0
    %someClear = OpLogicalAnd %bool %someLowClear %someHighClear
    %out0 = OpSelect %uint %someClear %in2 %in3
    %nobody = OpIEqual %bool %index %in1
    %none = OpGroupNonUniformBallot %v4uint %uint_3 %nobody
    %noneLow = OpCompositeExtract %uint %none 0
    %noneHigh = OpCompositeExtract %uint %none 1
    %noneLowClear = OpIEqual %bool %noneLow %uint_0
    %noneHighClear = OpIEqual %bool %noneHigh %uint_0
    %noneClear = OpLogicalAnd %bool %noneLowClear %noneHighClear
    %out1 = OpSelect %uint %noneClear %in2 %in3
