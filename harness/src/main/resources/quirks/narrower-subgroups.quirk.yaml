format: 1
about: A shader that requires no subgroup size runs in narrower subgroups than SubgroupSize says.
kind: driver-bug
affects:
  - {driver: anv}
reported: ["uVkCompute issue 43, on Tiger Lake: 32 reported, 8 run"]
workaround:
  about: Require a size where the device allows it. Every device's size is also measured when it is opened.
probe:
  needs: [subgroup-exchange]
  invocations: 128
  input: [128]
  right: [0]
  wrong: [1]
  code: |
    %everyone = OpULessThan %bool %index %in0
    %votes = OpGroupNonUniformBallot %v4uint %uint_3 %everyone
    %running = OpGroupNonUniformBallotBitCount %uint %uint_3 Reduce %votes
    %claimed = OpLoad %uint %Size
    %fewer = OpULessThan %bool %running %claimed
    %out0 = OpSelect %uint %fewer %uint_1 %uint_0
