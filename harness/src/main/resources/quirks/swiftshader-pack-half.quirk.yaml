format: 1
about: PackHalf2x16 of a float past the largest half gives a NaN, and spills into the sign and the other half.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
workaround:
  about: Convert to f16 with integer code, as the exact floats do.
  switches: [-native-floats]
model: spilling-half
covers: [PackHalf2x16/*]
probe:
  input: [0x7f800000, 0x4f800000, 0]
  right: [0x00007c00, 0x00007c00]
  permitted: [0x00007c00, 0x00007bff] # rounded toward zero, as RADV does
  wrong: [0x00027fff, 0x0000ffff]
  code: |
    %infinite = OpCompositeConstruct %v2float %float0 %float2
    %large = OpCompositeConstruct %v2float %float1 %float2
    %out0 = OpExtInst %uint %glsl PackHalf2x16 %infinite
    %out1 = OpExtInst %uint %glsl PackHalf2x16 %large
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
