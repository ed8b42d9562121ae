format: 1
about: >-
  The borrow of a 64-bit OpISubBorrow of a converted float is lost.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
reported: ["ci/campaign, in which this probe fired on an H100"]
rare: true
probe:
  needs: [int64, int8]
  invocations: 16
  input: [0x00000000, 0x00000000, 0x00000000]
  right: [0x00000001]
  wrong: [0x00000000]
  declarations: |
    %u64 = OpTypeInt 64 0
    %u64_pair = OpTypeStruct %u64 %u64
    %u64_0x7fffffffffffffff = OpConstant %u64 0x7fffffffffffffff
    %u8 = OpTypeInt 8 0
    %u64_0xffffffffffffffff = OpConstant %u64 0xffffffffffffffff
  code: |
    %t1 = OpIMul %uint %FirstRow %uint_6
    %t2 = OpIAdd %uint %t1 %uint_1
    %t3 = OpAccessChain %WordPointer %Buffer %uint_0 %t2
    %t4 = OpLoad %uint %t3
    %t5 = OpCompositeConstruct %v2uint %in0 %t4
    %t6 = OpBitcast %u64 %t5
    %t7 = OpISubBorrow %u64_pair %t6 %u64_0x7fffffffffffffff
    %t8 = OpCompositeExtract %u64 %t7 1
    %t9 = OpUConvert %u8 %in2
    %t10 = OpConvertSToF %float %t9
    %t11 = OpExtInst %float %glsl FAbs %t10
    %t12 = OpConvertFToU %u64 %t11
    %t13 = OpISubBorrow %u64_pair %t12 %u64_0xffffffffffffffff
    %t14 = OpCompositeExtract %u64 %t13 1
    %t15 = OpISub %u64 %t14 %t12
    %t16 = OpBitwiseAnd %u64 %t8 %t15
    %t17 = OpUConvert %uint %t16
    %out0 = OpCopyObject %uint %t17
