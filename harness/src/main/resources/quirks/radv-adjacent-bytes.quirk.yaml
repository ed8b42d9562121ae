format: 1
about: Two adjacent byte loads through a device address lose bits of the second byte.
kind: driver-bug
affects:
  - {driver: radv, from: 26.2.4, to: 26.2.4}
reported: ["The notes of AnyPS5, on an RX 6650 XT"]
workaround:
  about: Make the loads volatile, as the built-in recompiler does with every load through an address.
probe:
  needs: [device-addresses, byte-storage, int8]
  input: [0xa1a0]
  right: [0xa1a0]
  wrong: [0x80a0]
  declarations: |
    %byte = OpTypeInt 8 0
    %BytePointer = OpTypePointer PhysicalStorageBuffer %byte
  code: |
    %nextLow = OpIAdd %uint %addressLow %uint_1
    %firstAddress = OpCompositeConstruct %v2uint %addressLow %addressHigh
    %secondAddress = OpCompositeConstruct %v2uint %nextLow %addressHigh
    %firstPointer = OpBitcast %BytePointer %firstAddress
    %secondPointer = OpBitcast %BytePointer %secondAddress
    %firstByte = OpLoad %byte %firstPointer Aligned 1
    %secondByte = OpLoad %byte %secondPointer Aligned 1
    %first = OpUConvert %uint %firstByte
    %second = OpUConvert %uint %secondByte
    %shifted = OpShiftLeftLogical %uint %second %uint_8
    %out0 = OpBitwiseOr %uint %first %shifted
