format: 1
about: A compute shader reads stale memory in place of a block-compressed image's texels.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
spoils: compressed-images
probe:
  image: '{"format": "BC1_RGBA_UNORM_BLOCK", "size": [4, 4, 1]}'
  texels: [0x07e0f81f, 0x44444444] # magenta and green by turns
  input: [0xffff00ff, 0xff00ff00]
  right: [1] # whether the first two texels have those colours
  wrong: [0]
  declarations: |
    %v4float = OpTypeVector %float 4
    %left = OpConstantComposite %v2uint %uint_0 %uint_0
    %right = OpConstantComposite %v2uint %uint_1 %uint_0
    %Blocks = OpTypeImage %float 2D 0 0 0 1 Unknown
    %Pointer = OpTypePointer UniformConstant %Blocks
    %Image = OpVariable %Pointer UniformConstant
  code: |
    %image = OpLoad %Blocks %Image
    %first = OpImageFetch %v4float %image %left Lod %uint_0
    %second = OpImageFetch %v4float %image %right Lod %uint_0
    %magenta = OpExtInst %uint %glsl PackUnorm4x8 %first
    %green = OpExtInst %uint %glsl PackUnorm4x8 %second
    %isMagenta = OpIEqual %bool %magenta %in0
    %isGreen = OpIEqual %bool %green %in1
    %decoded = OpLogicalAnd %bool %isMagenta %isGreen
    %out0 = OpSelect %uint %decoded %uint_1 %uint_0
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
