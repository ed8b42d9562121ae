format: 1
about: SMin and SMax of two constants of an unsigned type give the unsigned answer.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
workaround:
  about: Compare and select, as the built-in recompiler always does.
model: unsigned-extremes
covers: [SMin/constant, SMax/constant]
probe:
  right: [1, 0xfffffffb]
  wrong: [0xfffffffb, 1]
  code: |
    %out0 = OpExtInst %uint %glsl SMax %uint_0xfffffffb %uint_1
    %out1 = OpExtInst %uint %glsl SMin %uint_0xfffffffb %uint_1
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
