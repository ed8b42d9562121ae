format: 1
about: ConvertSToF of a constant of an unsigned type converts it as unsigned.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
workaround:
  about: Mark the conversion NoContraction, which stops the folding, as the built-in recompiler always does.
covers: [ConvertSToF/constant]
probe:
  right: [0xc0a00000]
  wrong: [0x4f800000]
  code: |
    %converted = OpConvertSToF %float %uint_0xfffffffb
    %out0 = OpBitcast %uint %converted
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
