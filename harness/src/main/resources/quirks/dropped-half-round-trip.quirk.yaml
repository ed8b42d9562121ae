format: 1
about: A conversion from f32 to f16 and straight back is dropped, so nothing is rounded.
kind: disputed
affects:
  - {driver: lavapipe, from: 25.0.5}
  - {driver: nvidia}
  - {driver: radv, from: 25.0.7}
workaround:
  about: Round on the bits. The built-in recompiler emits no f16.
probe:
  needs: [float16]
  input: [0x3f800001]
  right: [0x3f800000]
  wrong: [0x3f800001]
  declarations: |
    %half = OpTypeFloat 16
  code: |
    %narrow = OpFConvert %half %float0
    %wide = OpFConvert %float %narrow
    %out0 = OpBitcast %uint %wide
measured:
  - {driver: "emulated:radv-32", version: 25.0.7, present: true, file: measured/emulated-radv-32-25.0.7.json}
  - {driver: "emulated:radv-32", version: 26.1.6, present: true, file: measured/emulated-radv-32-26.1.6.json}
  - {driver: "emulated:radv-32", version: 26.2.6, present: true, file: measured/emulated-radv-32-26.2.6.json}
  - {driver: "emulated:radv-64", version: 25.0.7, present: true, file: measured/emulated-radv-64-25.0.7.json}
  - {driver: "emulated:radv-64", version: 26.1.6, present: true, file: measured/emulated-radv-64-26.1.6.json}
  - {driver: "emulated:radv-64", version: 26.2.6, present: true, file: measured/emulated-radv-64-26.2.6.json}
  - {driver: lavapipe, version: 25.0.5, present: true, file: measured/lavapipe-25.0.5.json}
  - {driver: lavapipe, version: 25.0.7, present: true, file: measured/lavapipe-25.0.7.json}
  - {driver: lavapipe, version: 25.1.9, present: true, file: measured/lavapipe-25.1.9.json}
  - {driver: lavapipe, version: 25.2.8, present: true, file: measured/lavapipe-25.2.8.json}
  - {driver: lavapipe, version: 25.3.5, present: true, file: measured/lavapipe-25.3.5.json}
  - {driver: lavapipe, version: 26.1.6, present: true, file: measured/lavapipe-26.1.6.json}
  - {driver: lavapipe, version: 26.2.3, present: true, file: measured/lavapipe-26.2.3.json}
  - {driver: lavapipe, version: 26.2.6, present: true, file: measured/lavapipe-26.2.6.json}
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
