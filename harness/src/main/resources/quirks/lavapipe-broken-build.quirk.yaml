format: 1
about: conda-forge's build of Mesa 26.0.3 spins forever on a signed field extract, and aborts on many valid shaders.
kind: broken-build
affects:
  - {driver: lavapipe, from: 26.0.3, to: 26.0.3}
probe:
  input: [0xabcdef12, 8, 8]
  right: [0xffffffef]
  symptom: hung
  code: |
    %out0 = OpBitFieldSExtract %uint %in0 %in1 %in2
measured:
  - {driver: lavapipe, version: 26.0.3, present: true, file: measured/lavapipe-26.0.3.json}
