format: 1
about: Fma rounds twice, as a multiply and then an add.
kind: allowed
affects:
  - {driver: lavapipe, to: 26.1.6}
  - {driver: swiftshader}
workaround:
  about: The exact floats use the host's Fma only on a device whose probes show that it rounds once.
  switches: [-native-floats]
model: split-fma
covers: [Fma/ordinary]
probe:
  input: [0x3fc00000, 0x4b000001, 0x3f800000]
  right: [0x4b400002]
  wrong: [0x4b400003]
  code: |
    %exact = OpExtInst %float %glsl Fma %float0 %float1 %float2
    %out0 = OpBitcast %uint %exact
measured:
  - {driver: lavapipe, version: 22.3.6, present: true, file: measured/lavapipe-22.3.6.json}
  - {driver: lavapipe, version: 25.0.5, present: true, file: measured/lavapipe-25.0.5.json}
  - {driver: lavapipe, version: 25.0.7, present: true, file: measured/lavapipe-25.0.7.json}
  - {driver: lavapipe, version: 25.1.9, present: true, file: measured/lavapipe-25.1.9.json}
  - {driver: lavapipe, version: 25.2.8, present: true, file: measured/lavapipe-25.2.8.json}
  - {driver: lavapipe, version: 25.3.5, present: true, file: measured/lavapipe-25.3.5.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
