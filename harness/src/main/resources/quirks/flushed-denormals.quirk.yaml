format: 1
about: f32 arithmetic takes denormals for zero, and flushes denormal results.
kind: allowed
affects:
  - {driver: lavapipe, from: 26.1.6}
  - {driver: swiftshader}
  - {driver: nvidia}
  - {driver: radv}
workaround:
  about: Keep denormals from the host's instructions, as the exact floats do.
  switches: [-native-floats]
model: flushed-denormals
covers: ["*/denormal"]
probe:
  input: [1, 1]
  right: [2]
  wrong: [0]
  code: |
    %exact = OpFAdd %float %float0 %float1
    %out0 = OpBitcast %uint %exact
measured:
  - {driver: "emulated:radv-32", version: 22.3.6, present: true, file: measured/emulated-radv-32-22.3.6.json}
  - {driver: "emulated:radv-32", version: 25.0.7, present: true, file: measured/emulated-radv-32-25.0.7.json}
  - {driver: "emulated:radv-32", version: 26.1.6, present: true, file: measured/emulated-radv-32-26.1.6.json}
  - {driver: "emulated:radv-32", version: 26.2.6, present: true, file: measured/emulated-radv-32-26.2.6.json}
  - {driver: "emulated:radv-64", version: 22.3.6, present: true, file: measured/emulated-radv-64-22.3.6.json}
  - {driver: "emulated:radv-64", version: 25.0.7, present: true, file: measured/emulated-radv-64-25.0.7.json}
  - {driver: "emulated:radv-64", version: 26.1.6, present: true, file: measured/emulated-radv-64-26.1.6.json}
  - {driver: "emulated:radv-64", version: 26.2.6, present: true, file: measured/emulated-radv-64-26.2.6.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.3, present: true, file: measured/lavapipe-26.2.3.json}
  - {driver: lavapipe, version: 26.2.6, present: true, file: measured/lavapipe-26.2.6.json}
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
