format: 1
about: Log2 near 1 is off by millions of ULP. Vulkan bounds only its absolute error there.
kind: allowed
affects:
  - {driver: nvidia, from: 580.178.04, to: 615.71.09}
  - {driver: lavapipe}
  - {driver: swiftshader}
reported: ["The notes of AnyPS5, for NVIDIA 615.71.09"]
workaround:
  about: Use a series near 1, as the exact floats do.
  switches: [-native-floats]
# The inputs are the floats on either side of 1, and their logarithms. The output is 1 when either
# result is a million ULP or more from its own.
probe:
  input: [0x3f7fffff, 0xb3b8aa3c, 0x3f800001, 0x3438aa3a]
  right: [0]
  wrong: [1]
  code: |
    %below = OpExtInst %float %glsl Log2 %float0
    %above = OpExtInst %float %glsl Log2 %float2
    %belowBits = OpBitcast %uint %below
    %aboveBits = OpBitcast %uint %above
    %belowError = OpISub %uint %belowBits %in1
    %aboveError = OpISub %uint %aboveBits %in3
    %belowSize = OpExtInst %uint %glsl SAbs %belowError
    %aboveSize = OpExtInst %uint %glsl SAbs %aboveError
    %worst = OpExtInst %uint %glsl UMax %belowSize %aboveSize
    %far = OpUGreaterThanEqual %bool %worst %uint_1000000
    %out0 = OpSelect %uint %far %uint_1 %uint_0
measured:
  - {driver: lavapipe, version: 22.3.6, present: true, file: measured/lavapipe-22.3.6.json}
  - {driver: lavapipe, version: 25.0.5, present: true, file: measured/lavapipe-25.0.5.json}
  - {driver: lavapipe, version: 25.0.7, present: true, file: measured/lavapipe-25.0.7.json}
  - {driver: lavapipe, version: 25.1.9, present: true, file: measured/lavapipe-25.1.9.json}
  - {driver: lavapipe, version: 25.2.8, present: true, file: measured/lavapipe-25.2.8.json}
  - {driver: lavapipe, version: 25.3.5, present: true, file: measured/lavapipe-25.3.5.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.3, present: true, file: measured/lavapipe-26.2.3.json}
  - {driver: lavapipe, version: 26.2.6, present: true, file: measured/lavapipe-26.2.6.json}
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
