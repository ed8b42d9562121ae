format: 1
about: The cut to 16 bits after a 32-bit multiply is dropped when both factors provably fit in 16 bits.
kind: driver-bug
affects:
  - {driver: amd-proprietary, from: 32.0.13058.8001, to: 32.0.21045.5002}
reported:
  - The notes of AnyPS5, for 32.0.21045.5002 on an RX 6700 XT and 32.0.13058.8001 on a Radeon 860M
workaround:
  about: Read the factors as 24-bit fields, and let no optimization drop those reads.
  switches: [+wide-multiply-factors, +keep-multiply-factors]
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
