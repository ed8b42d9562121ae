format: 1
about: ConvertUToF of a number past 2^31 does not give the nearest float.
kind: allowed
affects:
  - {driver: swiftshader}
workaround:
  about: Convert with integer code, as the exact floats do.
  switches: [-native-floats]
covers: [ConvertUToF/ordinary]
probe:
  input: [0xc2f6e979]
  right: [0x4f42f6e9]
  wrong: [0x4f42f6ea]
  code: |
    %converted = OpConvertUToF %float %in0
    %out0 = OpBitcast %uint %converted
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
