format: 1
about: A NaN result is always 0x7fffffff, whatever payload the operand had.
kind: allowed
affects:
  - {driver: nvidia}
workaround:
  about: Decide NaN results on the bits, as the exact floats do.
  switches: [-native-floats]
covers: ["*/nan"]
probe:
  input: [0x7fc12345, 0x3f800000]
  right: [0x7fc12345]
  wrong: [0x7fffffff]
  code: |
    %exact = OpFAdd %float %float0 %float1
    %out0 = OpBitcast %uint %exact
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
