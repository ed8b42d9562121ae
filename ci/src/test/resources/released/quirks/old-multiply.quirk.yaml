format: 1
about: The cut to 16 bits after a multiply is dropped.
kind: driver-bug
affects:
  - {driver: amd-proprietary, from: 32.0.13058.8001, to: 32.0.21045.5002}
reported: [A user's notes]
workaround:
  about: Keep the factors wide.
  switches: [+keep-multiply-factors]
model: uncut-product
covers: [IMul/narrow]
probe:
  input: [0xffff, 0xffff]
  right: [1]
  wrong: [0xfffe0001]
  code: |
    %left = OpBitwiseAnd %uint %in0 %uint_0xffff
    %right = OpBitwiseAnd %uint %in1 %uint_0xffff
    %product = OpIMul %uint %left %right
    %out0 = OpBitwiseAnd %uint %product %uint_0xffff
