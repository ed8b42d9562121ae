format: 1
about: >-
  FindSMsb of a converted float finds the highest bit of its magnitude, which is one too high for a
  negative power of two.
kind: driver-bug
affects:
  - {driver: radv, from: 25.0}
  - {driver: lavapipe, from: 25.0}
rare: true
probe:
  invocations: 16
  input: [0xffffffff]
  right: [0xffffffff]
  wrong: [0x00000000]
  code: |
    %t1 = OpConvertSToF %float %in0
    %t2 = OpConvertFToS %uint %t1
    %t3 = OpExtInst %uint %glsl FindSMsb %t2
    %out0 = OpCopyObject %uint %t3
measured:
  - {driver: "emulated:radv-32", version: 25.0.7, present: true, file: measured/emulated-radv-32-25.0.7.json}
  - {driver: "emulated:radv-32", version: 26.1.6, present: true, file: measured/emulated-radv-32-26.1.6.json}
  - {driver: "emulated:radv-32", version: 26.2.6, present: true, file: measured/emulated-radv-32-26.2.6.json}
  - {driver: "emulated:radv-64", version: 25.0.7, present: true, file: measured/emulated-radv-64-25.0.7.json}
  - {driver: "emulated:radv-64", version: 26.1.6, present: true, file: measured/emulated-radv-64-26.1.6.json}
  - {driver: "emulated:radv-64", version: 26.2.6, present: true, file: measured/emulated-radv-64-26.2.6.json}
  - {driver: lavapipe, version: 25.0.7, present: true, file: measured/lavapipe-25.0.7.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.6, present: true, file: measured/lavapipe-26.2.6.json}
