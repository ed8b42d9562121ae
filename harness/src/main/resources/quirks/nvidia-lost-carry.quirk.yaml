format: 1
about: The carry of OpIAddCarry is lost.
kind: driver-bug
affects:
  - {driver: nvidia, from: 455.28, to: 455.28}
reported: [clspv issue 673]
workaround:
  about: Add, then compare, as the built-in recompiler always does.
model: lost-carry
probe:
  input: [0xffffffff, 2]
  right: [1, 1]
  wrong: [1, 0]
  code: |
    %both = OpIAddCarry %pair %in0 %in1
    %out0 = OpCompositeExtract %uint %both 0
    %out1 = OpCompositeExtract %uint %both 1
