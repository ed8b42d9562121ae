format: 1
about: The sum of two NaNs can have the payload of the second, where the guest keeps the first.
kind: allowed
affects:
  - {driver: lavapipe, from: 25.1.9}
workaround:
  about: Decide NaN results on the bits, as the exact floats do.
  switches: [-native-floats]
covers: [FAdd/nan, FMul/nan, Fma/nan]
# Which NaN wins depends on how the add is compiled. This shows it on uniform operands: the first row's.
probe:
  input: [0x7fc11111, 0x7fc22222]
  right: [0]
  wrong: [1]
  code: |
    %firstWord = OpAccessChain %WordPointer %Buffer %uint_0 %uint_0
    %secondWord = OpAccessChain %WordPointer %Buffer %uint_0 %uint_1
    %firstBits = OpLoad %uint %firstWord
    %secondBits = OpLoad %uint %secondWord
    %first = OpBitcast %float %firstBits
    %second = OpBitcast %float %secondBits
    %exact = OpFAdd %float %first %second
    %sum = OpBitcast %uint %exact
    %isSecond = OpIEqual %bool %sum %secondBits
    %out0 = OpSelect %uint %isSecond %uint_1 %uint_0
measured:
  - {driver: lavapipe, version: 25.1.9, present: true, file: measured/lavapipe-25.1.9.json}
  - {driver: lavapipe, version: 25.2.8, present: true, file: measured/lavapipe-25.2.8.json}
  - {driver: lavapipe, version: 25.3.5, present: true, file: measured/lavapipe-25.3.5.json}
  - {driver: lavapipe, version: 26.0.3, present: true, file: measured/lavapipe-26.0.3.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.3, present: true, file: measured/lavapipe-26.2.3.json}
  - {driver: lavapipe, version: 26.2.6, present: true, file: measured/lavapipe-26.2.6.json}
