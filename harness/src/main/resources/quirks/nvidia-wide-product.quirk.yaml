format: 1
about: The high half of a 64-bit OpUMulExtended is zero.
kind: driver-bug
affects:
  - {driver: nvidia, from: 470, to: 470}
reported: [Taichi issue 6303]
workaround:
  about: Multiply in 32-bit pieces, as the built-in recompiler always does.
probe:
  needs: [int64]
  input: [1, 1]
  right: [1]
  wrong: [0]
  declarations: |
    %ulong = OpTypeInt 64 0
    %longPair = OpTypeStruct %ulong %ulong
  code: |
    %halves = OpCompositeConstruct %v2uint %in0 %in1
    %factor = OpBitcast %ulong %halves
    %product = OpUMulExtended %longPair %factor %factor
    %high = OpCompositeExtract %ulong %product 1
    %out0 = OpUConvert %uint %high
