format: 1
about: >-
  In a dword that is put together from a uniform byte and constant ones, a constant byte is lost.
kind: driver-bug
affects:
  - {driver: radv, from: 22.3.6, to: 25.0.7}
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
rare: true
probe:
  needs: [int8]
  invocations: 16
  input: [0x817b166c]
  right: [0x000000ff]
  wrong: [0x00000000]
  declarations: |
    %u8 = OpTypeInt 8 0
    %u8_0xff = OpConstant %u8 0xff
    %u8_0x8 = OpConstant %u8 0x8
    %u8_Workgroup_Array = OpTypeArray %u8 %uint_64
    %u8_Workgroup_Pointer = OpTypePointer Workgroup %u8_Workgroup_Array
    %u8_Workgroup = OpTypePointer Workgroup %u8
    %t7 = OpVariable %u8_Workgroup_Pointer Workgroup
  code: |
    %t1 = OpBitwiseAnd %uint %uint_0x0 %uint_3
    %t2 = OpIMul %uint %FirstRow %uint_4
    %t3 = OpIAdd %uint %t2 %uint_0
    %t4 = OpAccessChain %WordPointer %Buffer %uint_0 %t3
    %t5 = OpLoad %uint %t4
    %t6 = OpUConvert %u8 %t5
    %t8 = OpIMul %uint %index %uint_4
    %t9 = OpIAdd %uint %t8 %uint_0
    %t10 = OpAccessChain %u8_Workgroup %t7 %t9
    OpStore %t10 %u8_0xff
    %t11 = OpIAdd %uint %t8 %uint_1
    %t12 = OpAccessChain %u8_Workgroup %t7 %t11
    OpStore %t12 %t6
    %t13 = OpIAdd %uint %t8 %uint_2
    %t14 = OpAccessChain %u8_Workgroup %t7 %t13
    OpStore %t14 %u8_0x8
    %t15 = OpIAdd %uint %t8 %uint_3
    %t16 = OpAccessChain %u8_Workgroup %t7 %t15
    OpStore %t16 %u8_0xff
    %t17 = OpIAdd %uint %t8 %t1
    %t18 = OpAccessChain %u8_Workgroup %t7 %t17
    %t19 = OpLoad %u8 %t18
    %t20 = OpUConvert %uint %t19
    %out0 = OpCopyObject %uint %t20
measured:
  - {driver: "emulated:radv-32", version: 22.3.6, present: true, file: measured/emulated-radv-32-22.3.6.json}
  - {driver: "emulated:radv-32", version: 25.0.7, present: true, file: measured/emulated-radv-32-25.0.7.json}
  - {driver: "emulated:radv-64", version: 22.3.6, present: true, file: measured/emulated-radv-64-22.3.6.json}
  - {driver: "emulated:radv-64", version: 25.0.7, present: true, file: measured/emulated-radv-64-25.0.7.json}
