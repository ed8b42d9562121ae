format: 1
about: Fma is split into a multiply and an add, and a tiny product is flushed between them.
kind: allowed
affects:
  - {driver: radv, from: 26.2.4, to: 26.2.4}
  - {driver: lavapipe, from: 26.1.6, to: 26.1.6}
  - {driver: swiftshader}
reported: ["The notes of AnyPS5, for RADV on Renoir"]
covers: [Fma/ordinary]
probe:
  input: [0x1fffffff, 0x1fffffff, 0x00800000]
  right: [0x00ffffff]
  wrong: [0x00800000]
  code: |
    %exact = OpExtInst %float %glsl Fma %float0 %float1 %float2
    %out0 = OpBitcast %uint %exact
measured:
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
