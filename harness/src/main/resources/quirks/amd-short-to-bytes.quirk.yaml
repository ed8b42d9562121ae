format: 1
about: Splitting a 16-bit integer into bytes gives garbage on RDNA1 and RDNA2.
kind: driver-bug
affects:
  - {driver: amd-proprietary}
reported: [llama.cpp pull request 12472]
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
probe:
  needs: [int8, int16]
  input: [0xa1b2]
  right: [0xb2, 0xa1]
  declarations: |
    %byte = OpTypeInt 8 0
    %short = OpTypeInt 16 0
    %v2byte = OpTypeVector %byte 2
  code: |
    %narrow = OpUConvert %short %in0
    %bytes = OpBitcast %v2byte %narrow
    %low = OpCompositeExtract %byte %bytes 0
    %high = OpCompositeExtract %byte %bytes 1
    %out0 = OpUConvert %uint %low
    %out1 = OpUConvert %uint %high
