format: 1
about: A float past the largest half becomes a NaN when it is stored to an image of halves, or of 10 and 11 bits.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
workaround:
  about: Bind the texels as integers and convert in the module, as the built-in recompiler always does.
probe:
  invocations: 1
  image: '{"format": "R16G16B16A16_SFLOAT", "size": [1, 1, 1], "storage": true}'
  input: [0x4f800000]
  right: [0]
  wrong: [1]
  declarations: |
    %v4float = OpTypeVector %float 4
    %v2int = OpTypeVector %int 2
    %origin = OpConstantNull %v2int
    %Halves = OpTypeImage %float 2D 0 0 0 2 Rgba16f
    %Pointer = OpTypePointer UniformConstant %Halves
    %Image = OpVariable %Pointer UniformConstant
  code: |
    %image = OpLoad %Halves %Image
    %large = OpCompositeConstruct %v4float %float0 %float0 %float0 %float0
    OpImageWrite %image %origin %large
    OpControlBarrier %uint_2 %uint_2 %uint_0x808
    %texel = OpImageRead %v4float %image %origin
    %red = OpCompositeExtract %float %texel 0
    %bits = OpBitcast %uint %red
    %nan = OpUGreaterThan %bool %bits %uint_0x7f800000
    %out0 = OpSelect %uint %nan %uint_1 %uint_0
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
