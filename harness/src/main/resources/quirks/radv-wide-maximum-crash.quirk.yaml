format: 1
about: >-
  The compiler crashes on some 64-bit arithmetic, such as the UMax of a vector and that vector less
  one.
kind: driver-bug
affects:
  - {driver: radv, from: 26.2.6}
rare: true
probe:
  needs: [int64]
  invocations: 16
  input: [0xff000102]
  right: [0xff000102]
  symptom: crashed
  declarations: |
    %u64 = OpTypeInt 64 0
    %u64_0xffffffffffff = OpConstant %u64 0xffffffffffff
    %u64_0x7fffffffffffffff = OpConstant %u64 0x7fffffffffffffff
    %v4u64 = OpTypeVector %u64 4
    %u64_0xffffffffffffffff = OpConstant %u64 0xffffffffffffffff
    %v4u64_0xffffffffffffffff = OpConstantComposite %v4u64 %u64_0xffffffffffffffff %u64_0xffffffffffffffff %u64_0xffffffffffffffff %u64_0xffffffffffffffff
  code: |
    %t1 = OpUConvert %u64 %in0
    %t2 = OpCompositeConstruct %v4u64 %t1 %u64_0xffffffffffff %t1 %u64_0x7fffffffffffffff
    %t3 = OpIAdd %v4u64 %v4u64_0xffffffffffffffff %t2
    %t4 = OpExtInst %v4u64 %glsl UMax %t2 %t3
    %t5 = OpCompositeExtract %u64 %t4 0
    %t6 = OpUConvert %uint %t5
    %out0 = OpCopyObject %uint %t6
measured:
  - {driver: "emulated:radv-32", version: 26.2.6, present: true, file: measured/emulated-radv-32-26.2.6.json}
  - {driver: "emulated:radv-64", version: 26.2.6, present: true, file: measured/emulated-radv-64-26.2.6.json}
