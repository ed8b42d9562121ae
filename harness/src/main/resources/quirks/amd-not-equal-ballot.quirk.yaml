format: 1
about: An ordered float not-equal that feeds a 32-wide ballot is true for NaN.
kind: driver-bug
affects:
  - {driver: amd-proprietary, from: 32.0.13058.8001, to: 32.0.13058.8001}
reported: [The notes of AnyPS5]
workaround:
  about: Test for NaN on the bits, as the exact floats do.
  switches: [-native-floats]
model: unordered-ballot
probe:
  needs: [subgroup-exchange]
  invocations: 64
  pinned: true
  input: [0x7fc00000, 0x3f800000]
  right: [0]
  wrong: [1]
  code: |
    %differs = OpFOrdNotEqual %bool %float0 %float1
    %votes = OpGroupNonUniformBallot %v4uint %uint_3 %differs
    %low = OpCompositeExtract %uint %votes 0
    %out0 = OpBitwiseAnd %uint %low %uint_1
