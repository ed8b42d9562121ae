format: 1
about: The sum of two NaNs can have the payload of the second, where the guest keeps the first.
kind: allowed
affects:
  - {driver: lavapipe, from: 25.1.9}
workaround:
  about: Decide NaN results on the bits, as the exact floats do.
  switches: [-native-floats]
covers: [FAdd/nan, FMul/nan, Fma/nan]
# Which NaN wins depends on how the add is compiled. This shows it on uniform operands.
probe:
  invocations: 1
  input: [0x7fc11111, 0x7fc22222]
  right: [0]
  wrong: [1]
  code: |
    %exact = OpFAdd %float %float0 %float1
    %bits = OpBitcast %uint %exact
    %second = OpIEqual %bool %bits %in1
    %out0 = OpSelect %uint %second %uint_1 %uint_0
measured:
  - {driver: lavapipe, version: 25.1.9, present: false, file: measured/lavapipe-25.1.9.json}
  - {driver: lavapipe, version: 25.2.8, present: false, file: measured/lavapipe-25.2.8.json}
  - {driver: lavapipe, version: 25.3.5, present: false, file: measured/lavapipe-25.3.5.json}
  - {driver: lavapipe, version: 26.1.6, present: false, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.3, present: false, file: measured/lavapipe-26.2.3.json}
