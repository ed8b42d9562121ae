format: 1
about: >-
  A 16-bit comparison of 0x8000 less a UMax with 0x7fff is true where it should be false.
kind: driver-bug
affects:
  - {driver: nvidia, from: 580.178.04, to: 580.178.04}
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int16, int64]
  invocations: 16
  input: [0x00000008, 0x00000000, 0x00000000, 0xffffff00, 0xffffffff]
  right: [0xffffffff]
  wrong: [0x00000000]
  declarations: |
    %u16 = OpTypeInt 16 0
    %u16_0x8000 = OpConstant %u16 0x8000
    %u16_0x1 = OpConstant %u16 0x1
    %u16_0x7fff = OpConstant %u16 0x7fff
    %u64 = OpTypeInt 64 0
  code: |
    %t1 = OpIMul %uint %FirstRow %uint_8
    %t2 = OpIAdd %uint %t1 %uint_0
    %t3 = OpAccessChain %WordPointer %Buffer %uint_0 %t2
    %t4 = OpLoad %uint %t3
    %t5 = OpUConvert %u16 %t4
    %t6 = OpExtInst %u16 %glsl UMax %t5 %u16_0x1
    %t7 = OpISub %u16 %u16_0x8000 %t6
    %t8 = OpIEqual %bool %t7 %u16_0x7fff
    %t9 = OpCompositeConstruct %v2uint %in1 %in2
    %t10 = OpBitcast %u64 %t9
    %t11 = OpCompositeConstruct %v2uint %in3 %in4
    %t12 = OpBitcast %u64 %t11
    %t13 = OpSelect %u64 %t8 %t10 %t12
    %t14 = OpBitcast %v2uint %t13
    %t15 = OpCompositeExtract %uint %t14 1
    %out0 = OpCopyObject %uint %t15
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
