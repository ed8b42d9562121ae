format: 1
about: >-
  An arithmetic right shift of an 8-bit or 16-bit integer is taken to bring in zeros, so masks and
  shifts of its result fold to 0. Signed division by a constant is wrong with it.
kind: driver-bug
affects:
  - {driver: radv, from: 26.2.6}
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no narrower integers.
covers: [ShiftRightArithmetic/u8, ShiftRightArithmetic/u16, SDiv/u8, SDiv/u16]
rare: true
probe:
  needs: [int8]
  input: [0xff]
  right: [2]
  wrong: [0]
  declarations: |
    %byte = OpTypeInt 8 0
    %two = OpConstant %byte 2
    %seven = OpConstant %byte 7
  code: |
    %narrow = OpUConvert %byte %in0
    %signs = OpShiftRightArithmetic %byte %narrow %seven
    %bit = OpBitwiseAnd %byte %signs %two
    %out0 = OpUConvert %uint %bit
measured:
  - {driver: "emulated:radv-32", version: 26.2.6, present: true, file: measured/emulated-radv-32-26.2.6.json}
  - {driver: "emulated:radv-64", version: 26.2.6, present: true, file: measured/emulated-radv-64-26.2.6.json}
